"""How soon a person's move is answered on a busy server, as a ratio to an idle one. All of it is on loopback."""

import asyncio
import json
import statistics
import subprocess
import tempfile
import time
from random import Random
from typing import Any

import click
from harness import DILMAR, lexicon

from dilmar import Game

PAUSE = 2, 5
"""Seconds that a person takes over a move."""


class Client:
    """One connection, with as little work as may be, since it shares the cores with the server."""

    def __init__(self, port: int, seat: str = "") -> None:
        self.port, self.seat = port, seat
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> Any:  # noqa: ANN401
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if content else 'GET'} /api/games{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.seat}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        answer = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        value = json.loads(await reader.readexactly(int(answer.partition("content-length:")[2].split()[0])))
        if answer.split()[1] != "200":
            raise SystemExit(f"{path}: {value}")
        return value


async def follow(client: Client, game: str) -> None:
    """As an open page does."""
    tag = ""
    while True:
        tag = (await client.ask(f"/{game}?wait={tag}"))["tag"]


async def play(port: int, bot: str, rng: Random, pause: float, times: list[float], waits: list[float]) -> None:
    """Game after game. `times` gets those of the people's moves, and `waits` those of the bot's replies."""
    client = Client(port)
    while True:
        await asyncio.sleep(pause * rng.uniform(0, PAUSE[1]))
        seated = await client.ask("", {"bot": bot})
        path, seats = f"/{seated['id']}", [seated["seat"]]
        seats += [(await client.ask(f"{path}/seats", {}))["seat"]] if bot == "human" else []
        state = await client.ask(path)
        game = Game(lexicon(), state["start"])
        pages = [asyncio.create_task(follow(Client(port, seat), seated["id"])) for seat in seats if bot == "human"]
        while not game.end:
            began = time.perf_counter()
            if game.turn < len(seats):
                await asyncio.sleep(pause * rng.uniform(*PAUSE))
                client.seat, move = seats[game.turn], rng.choice(game.legal_moves() or ["pass"])
                began = time.perf_counter()
                state = await client.ask(f"{path}/moves", {"move": str(move)})
                times.append(time.perf_counter() - began)
            else:
                while len(state["moves"]) == len(game.moves):
                    state = await client.ask(f"{path}?wait={state['tag']}")
                waits.append(time.perf_counter() - began)
            made = state["moves"][len(game.moves)]
            game.play(made["word"] and f"{made['cell']}={made['letter']} {made['word']} {'-'.join(made['path'])}")
        for page in pages:
            page.cancel()


async def measure(port: int, bots: list[str], pause: float, seconds: int) -> tuple[list[float], list[float]]:
    times, waits = list[float](), list[float]()
    games = [play(port, bot, Random(number), pause, times, waits) for number, bot in enumerate(bots)]
    done, _ = await asyncio.wait(map(asyncio.create_task, games), timeout=seconds)
    for game in done:
        game.result()
    return times, waits


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


@click.command()
@click.option("--games", default=200, show_default=True, help="Games at once.")
@click.option("--masters", default=20, show_default=True, help="How many of them are against master.")
@click.option("--seconds", default=60, show_default=True)
def main(games: int, masters: int, seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        serve = [DILMAR, "--lang", "en", "--lexicon", str(lexicon().path), "serve", "--port", "0", "--dir", folder]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                port = int(server.stdout.readline().rpartition(":")[2])
                idle, _ = asyncio.run(measure(port, ["human"], 0.01, 10))
                busy, waits = asyncio.run(
                    measure(port, ["master"] * masters + ["human"] * (games - masters), 1, seconds)
                )
            finally:
                server.terminate()
    for name, times in {"A move, idle": idle, "A move, busy": busy, "master's reply": waits}.items():
        median, slow = statistics.median(times), percentile_95(times)
        click.echo(f"{name}: {len(times)} times, median {median * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms")
    click.echo(f"Busy against idle, at the 95th percentile: {percentile_95(busy) / percentile_95(idle):.1f} ×")


if __name__ == "__main__":
    main()
