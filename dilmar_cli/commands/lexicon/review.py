import sys
from contextlib import suppress
from pathlib import Path

import click

from dilmar.support import InputError, Text, shell_word
from dilmar.wordtools import Review
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.terminal import prompt, review_mode


@command(
    Text("Check the labels and meanings of words, at a key a word."),
    Text("The words that bots play most come first. Each verdict is saved at once, and the same command goes on."),
    examples=["dilmar lexicon review --by Айгүл --top 100"],
)
@option("--top", metavar="N", type=click.IntRange(1), help=Text("Only the next N words."))
@option("--by", metavar="NAME", help=Text("Your name, which is kept with each verdict."))
@option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    default="review.tsv",
    show_default=True,
    help=Text("The table of corrections to write."),
)
@json_option
@click.pass_obj
def review(settings: Settings, top: int | None, by: str | None, out: Path) -> None:
    from dilmar.matches import to_review

    terminal = settings.terminal
    prompt.prepare_input()
    if by is None and sys.stdin.isatty() and not settings.json:
        with suppress(EOFError):
            by = prompt.ask(terminal, Text("Your name:"))
    if not (settings.json or (by and by.strip())):
        raise InputError("usage", Text("Give your name with --by: it is kept with each verdict."))
    table = Review(out, by or "")
    waiting = to_review(settings.lexicon, set(table.words))[:top]
    if settings.json:
        terminal.print_json({"out": str(out), "checked": len(table.words), "next": list(map(vars, waiting))})
        return
    try:
        review_mode.run_review(terminal, table, waiting)
    finally:
        terminal.say_lines(["", Text("Words checked in {file}: {count}.", file=out, count=len(table.words))])
        if table.words:
            terminal.say(Text("To use them: {command}", command=f"dilmar lexicon add --file {shell_word(out)}"))
