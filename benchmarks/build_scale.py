"""The time and memory of a build as its rows grow, each as a ratio to the smallest build in the same run."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import openpyxl
from harness import dilmar

from dilmar import ALPHABET
from dilmar_cli.views import Columns

_TAGS = ("noun", "noun", "adj", "adv", "verb", "name")
_HEADER = ("word", "pos", "active")


def random_rows(count: int) -> Iterator[tuple[str, str, int]]:
    """Random letters share few prefixes, so their word graph is larger than that of any real list."""
    rng = Random(1)
    for _ in range(count):
        yield "".join(rng.choices(ALPHABET, k=rng.randint(4, 12))), rng.choice(_TAGS), int(rng.random() < 0.95)


def write_source(path: Path, count: int) -> None:
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        sheet.append(_HEADER)
        for row in random_rows(count):
            sheet.append(row)
        book.save(path)
        return
    with path.open("w", encoding="utf-8") as file:
        if path.suffix == ".json":
            for place, row in enumerate(random_rows(count)):
                file.write(("," if place else "[") + json.dumps(dict(zip(_HEADER, row, strict=True))))
            file.write("]")
        elif path.suffix == ".jsonl":
            for word, pos, _ in random_rows(count):
                entry = {"word": word, "pos": pos, "lang_code": "kk", "senses": [{"glosses": [f"a kind of {word}"]}]}
                file.write(json.dumps(entry) + "\n")
        elif path.suffix == ".txt":
            file.writelines(f"{word} {len(word)}\n" for word, _, _ in random_rows(count))
        else:
            file.write(",".join(_HEADER) + "\n")
            file.writelines(f"{word},{pos},{active}\n" for word, pos, active in random_rows(count))


@click.command()
@click.option("--rows", default=1_000_000, show_default=True, help="The size that every format is built at.")
def main(rows: int) -> None:
    runs = [("csv", rows // 4), ("csv", rows), ("csv", rows * 2)]
    runs += [(kind, rows) for kind in ("txt", "json", "jsonl", "xlsx")]
    results = []
    for kind, count in runs:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, f"words.{kind}")
            write_source(source, count)
            built = dilmar("lexicon", "build", source, "--out", source.with_suffix(".sqlite"), "--assume-pos=noun")
            results.append((kind, count, built.seconds, built.megabytes))
    first = results[0][2] / results[0][1]
    lines = [
        (kind, count, f"{seconds:.1f}", f"{megabytes:.0f}", f"{seconds / count / first:.2f}")
        for kind, count, seconds, megabytes in results
    ]
    click.echo(Columns([("", "rows", "seconds", "peak MB", "× time a row"), *lines], "<>>>>"))


if __name__ == "__main__":
    main()
