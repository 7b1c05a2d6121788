"""The server's routes, on a real process."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import wait_until

from dilmar import IllegalMoveError, read_log
from dilmar.session import join
from dilmar_cli.web import guard
from dilmar_cli.web.refusal import RefusalError

BALA = {"move": "b2=б бала"}


def two_people(server, **settings):
    game, first = server.new_game(bot="human", name="Айгүл", **settings)
    return game, first, server.ask(f"{game}/seats", {"name": "Дана"})["seat"]


def test_a_game_against_a_bot_is_an_ordinary_log(server, dilmar, bundled):
    game, seat = server.new_game(bot="easy", name="Айгүл")
    state = server.ask(f"{game}/moves", BALA, seat)
    assert (state["moves"][0]["word"], state["turn"]) == ("бала", 1)
    state = server.ask(f"{game}?wait={state['tag']}")
    assert (len(state["moves"]), state["turn"]) == (2, 0)
    [replayed] = dilmar("replay", "class", "--json", words=bundled).json["games"]
    assert {name: state[name] for name in replayed if name != "file"} == {
        name: value for name, value in replayed.items() if name != "file"
    }
    assert server.ask(f"{game}/hint", {}, seat)["hint"]["letter"] is None
    assert server.ask(game)["hint"] is None
    for _ in range(2):
        assert server.ask(f"{game}/undo", {"number": 2}, seat)["moves"] == []
    assert server.ask(f"{game}/resign", {}, seat)["result"] == "second"


def test_the_server_judges_every_move_and_every_seat(server):
    game, first, second = two_people(server)
    _, stranger = server.new_game(bot="human")
    for seat, status in ((None, 401), (stranger, 403), (second, 422)):
        server.ask(f"{game}/moves", BALA, seat, status)
    refusal = server.ask(f"{game}/moves?lang=ru", {"move": "a1=б бала"}, first, 422)
    assert (refusal["code"], "клетк" in refusal["message"].lower()) == ("cell_not_adjacent", True)
    assert server.ask(f"{game}/hint", {}, first, 403)["code"] == "no_help"
    assert server.ask(f"{game}/seats", {}, status=409)["code"] == "no_free_seat"
    server.ask(game.removeprefix("/api") + "/analysis", status=409)
    assert server.ask(game)["moves"] == []
    assert {move["word"] for move in server.ask(f"{game}/readings", {"text": "galam"}, first)["moves"]} == {"ғалам"}


def test_a_move_sent_twice_is_played_once(server):
    game, first, second = two_people(server)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda _: server.ask(f"{game}/moves", {"move": "pass", "number": 1}, first), range(6)))
    server.ask(f"{game}/moves", BALA, second)
    assert len(server.ask(f"{game}/moves", {"move": "pass", "number": 1}, first)["moves"]) == 2
    server.ask(f"{game}/moves", {"move": "ғалам", "number": 1}, first, 409)


def test_a_killed_server_goes_on(server):
    game, first, second = two_people(server)
    with_bot, seat = server.new_game(bot="master")
    server.ask(f"{game}/moves", BALA, first)
    server.ask(f"{with_bot}/moves", BALA, seat)
    server.kill()
    server.start()
    assert server.ask(f"{game}/moves", {"move": "b4=т ат"}, second)["scores"] == [4, 2]
    wait_until(lambda: len(server.ask(with_bot)["moves"]) == 2)


def test_a_move_that_cannot_be_saved_has_not_happened(server):
    game, first, _ = two_people(server)
    [log] = Path("class").glob("*.dilmar")
    kept = log.read_bytes()
    log.unlink()
    log.mkdir()
    server.ask(f"{game}/moves", BALA, first, 404)
    log.rmdir()
    log.write_bytes(kept)
    assert server.ask(game)["moves"] == []


def test_no_seat_is_shown_or_stored_and_the_class_has_standings(server, dilmar, bundled):
    game, first, second = two_people(server)
    server.ask(f"{game}/moves", BALA, first)
    assert len(server.ask("/api/standings")["in_play"]) == 1
    server.ask(f"{game}/resign", {}, second)
    shown = f"{server.ask(game)}{server.ask('/api/standings')}{server.ask(game.removeprefix('/api') + '/analysis')}"
    stored = "".join(path.read_text("utf-8") for path in Path("class").rglob("*") if path.is_file())
    assert not any(seat in shown + stored for seat in (first, second))
    assert "Айгүл" in str(server.ask("/api/standings")["tables"])
    players = dilmar("standings", "class", "--json", words=bundled).json["players"]
    assert [(player["name"], player["score"]) for player in players] == [("Айгүл", 1), ("Дана", 0)]
    [again] = {server.ask(f"{game}/rematch", {}, seat)["id"] for seat in (first, second)}
    state = server.ask(f"/api/games/{again}", seat=second)
    assert (state["players"], state["side"]) == (["Дана", "Айгүл"], 0)


def test_the_clock_passes_once_both_are_there(server):
    game, _ = server.new_game(bot="human", clock=1)
    assert server.ask(game)["seconds_left"] is None
    server.ask(f"{game}/seats", {})
    wait_until(lambda: next(read_log(next(Path("class").glob("*.dilmar")))).written_moves)


def test_what_a_request_cannot_do(server):
    for bot in ("cmd:touch ran", "examples/cautious.py:Cautious", "master:999999999", "search:5", "greedy"):
        server.ask("/api/games", {"bot": bot}, status=422)
    for body in ({"name": "а" * 41}, {"start": "жоқсөз"}, {"clock": 0}, []):
        assert server.ask("/api/games", body, status=422)["message"]
    server.ask("/api/games", {"name": "а" * 5000}, status=413)
    server.ask("/", headers={"Host": "school.example"}, status=400)
    server.ask("/api/games", {}, headers={"Origin": "http://school.example"}, status=403)
    server.ask("/api/games/nothing", status=404)
    assert list(Path("class").glob("*.dilmar")) == []
    game, _ = server.new_game(bot="human", name="Ай\nbot: cmd:x\x1b")
    assert server.ask(game)["headers"]["bot"] == "human"
    [log] = Path("class").glob("*.dilmar")
    log.write_text(log.read_text("utf-8").replace("bot: human", "bot: cmd:touch ran"), "utf-8")
    server.ask(game, status=404)
    assert not Path("ran").exists()
    assert "/api/games/{id}/moves" in server.ask("/openapi.json")["paths"]


def test_the_rate_is_limited_for_each_client():
    rate = guard.Rate(0.001, 2)
    for client in "aab":
        rate.take(client)
    with pytest.raises(RefusalError):
        rate.take("a")


def test_a_folder_and_a_port_serve_one_server(server, dilmar, bundled):
    assert "Another run" in dilmar("serve", "--port", 0, "--dir", "class", words=bundled, status=2).stderr
    assert "Cannot listen" in dilmar("serve", "--port", server.port, status=2).stderr


def test_without_the_extra_it_says_how_to_get_it(dilmar, monkeypatch):
    monkeypatch.setattr("dilmar_cli.commands.serve.find_spec", lambda _: None)
    assert "make serve" in dilmar("serve", status=2).stderr


def test_the_terminal_keeps_its_seat(server, bundled, dilmar):
    game, first = server.new_game(bot="human")
    link = server.ask(game)["invite"]
    server.ask(f"{game}/moves", BALA, first)
    session = join(bundled, link, "Дана", "en")
    with pytest.raises(IllegalMoveError, match="already"):
        session.play("e2=б бала")
    server.kill()
    with pytest.raises(IllegalMoveError, match="does not answer"):
        session.play("b4=т ат")
    assert session.is_cut_off
    server.start()
    session.play("b4=т ат")
    assert (server.ask(game)["players"][1], join(bundled, link, "", "en").game.scores) == ("Дана", (4, 2))
    shutil.rmtree("home")
    assert "Both seats are taken" in dilmar("play", "--join", link, words=bundled, status=2).stderr
    assert "not the link" in dilmar("play", "--join", "қалам", status=2).stderr
