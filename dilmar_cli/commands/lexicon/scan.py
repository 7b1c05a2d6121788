import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import click

from dilmar.support import InputError, Text, read_lines, unreadable
from dilmar.wordtools import WORD_KINDS, count_words, scan_words
from dilmar_cli import output
from dilmar_cli.options import encoding_option, force_option, json_option, out_option
from dilmar_cli.settings import Settings
from dilmar_cli.sheets import check_out, csv_lines, write_out

# A book may be saved with no line ends.
_LONGEST_LINE = 50_000_000
_COLUMNS = ("word", "pos", "tier", "count", "forms")


@click.command()
@click.argument("texts", metavar="TEXT...", nargs=-1, required=True)
@click.option("--top", metavar="N", type=click.IntRange(0), default=50, show_default=True, help="Rows; 0 for all.")
@out_option
@force_option
@encoding_option
@json_option
@click.pass_obj
def scan(
    settings: Settings, texts: tuple[str, ...], top: int, out: Path | None, force: bool, encoding: str | None
) -> None:
    """Show how much of a text is known, and what is not.

    A TEXT is a text file, a folder of .txt files, or -. The commonest unknown words come as a table: fill in its pos
    column, and give it to `lexicon build --with-bundled`.

    \b
    Example:
      dilmar lexicon scan story.txt --out unknown.csv
    """
    check_out(out, force)
    words = read_texts(texts, encoding)
    result, total = scan_words(settings.lexicon, words), words.total()
    coverage = 1 - result.occurrences["unknown"] / total
    unknown = result.unknown[: top or None]
    rows = [(word, "", "", count, " ".join(forms)) for word, count, forms in unknown]
    delimiter = "," if out and out.suffix.lower() == ".csv" else "\t"
    if out:
        write_out(csv_lines(_COLUMNS, rows, delimiter), out, for_excel=True)
    if settings.json:
        kinds = {
            kind: {"words": count, "distinct": result.distinct[kind]} for kind, count in result.occurrences.items()
        }
        table = [{"word": word, "count": count, "forms": forms} for word, count, forms in unknown]
        output.print_json(
            {"words": total, "distinct": len(words), "coverage": coverage, "kinds": kinds, "unknown": table}
        )
        return
    summary = [(Text("Words in the text"), total, "")]
    summary += [(WORD_KINDS[kind], count, f"{count / total:.1%}") for kind, count in result.occurrences.items()]
    summary += [(Text("Covered by the lexicon"), total - result.occurrences["unknown"], f"{coverage:.1%}")]
    if out:
        output.say(output.table(summary, "<>>"))
        output.say(Text("Written: {files}", files=[out]))
    elif sys.stdout.isatty():
        output.say(output.table(summary, "<>>"))
        if rows:
            output.say("\n" + output.table([(count, word, forms) for word, _, _, count, forms in rows], "><<"))
    else:
        # As comments, so that all of the output can be saved, labelled and built from.
        comments = [f"# {line}\n" for line in output.table(summary, "<>>").splitlines()]
        write_out(chain(comments, csv_lines(_COLUMNS, rows, delimiter) if rows else ()), None, for_excel=False)


def read_texts(texts: Sequence[str], encoding: str | None) -> Counter[str]:
    files = [file for text in texts for file in _files(text)]
    words = count_words(line for file in files for _, line in read_lines(file, encoding, longest=_LONGEST_LINE))
    if not words:
        raise InputError("no_rows", Text("There are no Kazakh words in Cyrillic letters here."), ", ".join(texts))
    return words


def _files(text: str) -> Iterator[str]:
    try:
        if Path(text).is_dir():
            yield from sorted(str(path) for path in Path(text).rglob("*") if path.suffix.lower() == ".txt")
        else:
            yield text
    except OSError as error:
        raise unreadable(text, error) from error
