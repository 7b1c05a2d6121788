from pathlib import Path

import click

from dilmar import Entry, InputError
from dilmar._alphabet import tidy
from dilmar._labels import PLAYING, REASONS
from dilmar._text import Text, clip
from dilmar._textfile import STANDARD_INPUT, read_lines, too_large
from dilmar_cli import build_report, output
from dilmar_cli.messages import translate
from dilmar_cli.options import encoding_option, json_option
from dilmar_cli.settings import Settings
from pipeline import build_lexicon
from pipeline._default import BUILT
from pipeline._report import EmptyLexiconError
from pipeline._sources import BUNDLED, MAX_LINES


@click.group()
def lexicon() -> None:
    """Build a lexicon, and look words up in it.

    \b
    Example:
      dilmar lexicon check бала бару
    """


@lexicon.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--out", metavar="FILE", default=str(BUILT), show_default=True, help="Where to write the lexicon.")
@click.option("--assume-pos", metavar="POS", help="The part of speech of the words that have none.")
@encoding_option
@json_option
@click.pass_obj
def build(settings: Settings, sources: tuple[str, ...], out: str, assume_pos: str | None, encoding: str | None) -> None:
    """Build a lexicon from word tables.

    A SOURCE is a table with word, part-of-speech and active columns, a plain list, a folder of them, or - for
    standard input. The default is lexicon_raw/ here, or else the bundled copy of it.

    \b
    Example:
      dilmar lexicon build words.csv --out words.sqlite
    """
    local = Path(BUNDLED.name)
    try:
        report = build_lexicon(
            sources or (local if local.is_dir() else BUNDLED), out, assume_pos=assume_pos, encoding=encoding
        )
    except EmptyLexiconError as error:
        build_report.show(error.report, settings.json, error=output.error_json(error))
        output.warn(error.text)
        raise click.exceptions.Exit(error.exit_status) from error
    build_report.show(report, settings.json, out=out)
    if not settings.json:
        output.say(Text("Written: {file}, fingerprint {fingerprint}", file=out, fingerprint=report.fingerprint))
        if sources:
            output.say(Text("To play with it: dilmar --lexicon {file} play", file=output.shell_word(out)))


@lexicon.command()
@click.argument("words", metavar="WORD...", nargs=-1)
@click.option("--file", metavar="FILE", help="Check the words of a file, one a line; - is standard input.")
@encoding_option
@json_option
@click.pass_obj
def check(settings: Settings, words: tuple[str, ...], file: str | None, encoding: str | None) -> None:
    """Say whether words play, and if not, why.

    Exits with 0 if all do and 1 if any does not.

    \b
    Example:
      dilmar lexicon check бала бару ертіс
    """
    if words == (STANDARD_INPUT,) and file is None:
        words, file = (), STANDARD_INPUT
    if not words and file is None:
        raise InputError("usage", Text("Give some words, or --file."))
    entries = settings.lexicon._lookup_all([*words, *(_read_words(file, encoding) if file is not None else ())])
    if settings.json:
        output.print_json([entry._asdict() for entry in entries])
    else:
        click.echo("".join(translate(_verdict(entry)) + "\n" for entry in entries), nl=False)
    raise click.exceptions.Exit(0 if all(entry.playable for entry in entries) else 1)


def _read_words(file: str, encoding: str | None) -> list[str]:
    words = []
    for number, line in read_lines(file, encoding):
        if number > MAX_LINES:
            raise too_large(Text("A word list may have at most {limit} lines.", limit=MAX_LINES), file)
        word = tidy(line).strip(',;" \t')
        if word and not word.startswith("#"):
            words.append(word)
    if not words:
        raise InputError("no_rows", Text("There are no words to read."), file)
    return words


def _verdict(entry: Entry) -> Text:
    if entry.playable:
        return Text("{word}: plays ({pos})", word=entry.word, pos=[PLAYING[pos] for pos in entry.pos if pos in PLAYING])
    return Text("{word}: does not play: {reason}", word=clip(entry.word), reason=REASONS[entry.reason or "unknown"])


@lexicon.command()
@json_option
@click.pass_obj
def export(settings: Settings) -> None:
    """Print the playable words in alphabet order.

    \b
    Example:
      dilmar lexicon export > words.txt
    """
    if settings.json:
        output.print_json(list(settings.lexicon))
    else:
        click.echo("\n".join(settings.lexicon))
