"""The word list as players meet it: the meanings of the bots' words, the start words, and what a refusal names."""

import csv
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import click
from harness import lexicon

from dilmar import Entry, run_match
from dilmar.lexicon import GLOSS_LANGUAGES
from dilmar.session import is_good_start

LEVELS_MEASURED = ("medium", "hard", "master")
_BACK, _FRONT = "аоұыя", "әеөүіэ"
_VOWELS = _BACK + _FRONT


def case_forms(noun: str) -> list[str]:
    """The six oblique cases by the school rules, written apart from the library's own endings."""
    last = noun.rstrip("ьъ")[-1]
    vowel = next((letter for letter in reversed(noun) if letter in _VOWELS), "а")
    a, i, g, k = "аығқ" if vowel in _BACK else "еігк"
    is_hard, is_nasal, is_vowel = last in "бвгдкқпстфхһцчшщ", last in "мнң", last in _VOWELS
    d = "т" if is_hard else "д"
    endings = [
        ("н" if is_vowel or is_nasal else d) + i + "ң",
        (k if is_hard else g) + a,
        ("н" if is_vowel else d) + i,
        d + a,
        ("н" if is_nasal else d) + a + "н",
        ("п" if is_hard else "б" if last in "жз" else "м") + "ен",
    ]
    return [noun + ending for ending in endings]


def report_refusals(entries: Sequence[Entry]) -> None:
    nouns = [entry.word for entry in entries if "noun" in entry.pos]
    pairs = [(noun, form) for noun in nouns for form in case_forms(noun) if form not in lexicon().playable]
    verdicts = lexicon().lookup_all(form for _, form in pairs)
    named = [(noun, form, entry.base == noun) for (noun, form), entry in zip(pairs, verdicts, strict=True)]
    for title, some in {
        "all nouns": named,
        "nouns of up to six letters": [row for row in named if len(row[0]) <= 6],
        "forms of up to six letters": [row for row in named if len(row[1]) <= 6],
    }.items():
        click.echo(
            f"Case forms whose refusal names the noun, {title}: {fmean(row[2] for row in some):.1%} of {len(some)}"
        )


def report_glosses(games: int) -> None:
    for level in LEVELS_MEASURED:
        played = run_match(lexicon(), [level, "greedy"], games=games, seed=1, workers=2).bots[level].words
        del played[""]
        entries = lexicon().lookup_all(played)
        shares = [
            f"{code} {sum(played[entry.word] for entry in entries if code in entry.glosses) / played.total():.1%}"
            for code in GLOSS_LANGUAGES
        ]
        click.echo(f"Moves of {level} with a gloss, of {played.total()}: {', '.join(shares)}")


def report_sample(sample: Path) -> None:
    with sample.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    legal, illegal = (
        lexicon().lookup_all(row["word"] for row in rows if row["verdict"] == verdict)
        for verdict in ("accept", "refuse")
    )
    for title, hits in {
        "Legal words that play": [entry.playable for entry in legal],
        "Illegal words that play": [entry.playable for entry in illegal],
        "Illegal words that a bot may play": [e.playable and e.word not in lexicon().withheld for e in illegal],
    }.items():
        click.echo(f"{title}: {sum(hits)} of {len(hits)}, {fmean(hits):.1%}")


@click.command()
@click.option("--games", default=200, show_default=True, help="Games of each level against greedy.")
@click.option("--sample", type=click.Path(exists=True, path_type=Path), help="A TSV of `word` and `verdict`.")
def main(games: int, sample: Path | None) -> None:
    click.echo(f"Lexicon {lexicon().fingerprint}, {len(lexicon())} words")
    starts = lexicon().start_words()
    click.echo(f"Start words: {len(starts)} for matches, {sum(is_good_start(lexicon(), w) for w in starts)} for games")
    if sample:
        report_sample(sample)
    report_refusals(lexicon().entries())
    report_glosses(games)


if __name__ == "__main__":
    main()
