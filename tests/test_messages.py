import ast
import string

import pytest
from conftest import ROOT

from dilmar_cli.messages import catalogue

SAME_IN_ALL = {
    "+ {word} ({why})",
    "- {word} ({why})",
    "~ {word} ({label}: {old} → {new})",
    "   {text}",
    "[{notes}]",
    "dilmar {version}, {finder}",
    "     [{notes}]",
    "{stage}: {done}/{total}",
    "{text}",
    "{text}*",
    "{text} [{notes}]",
    "{text}: {gloss}",
    "{word}: {outcome}.",
    "{file}: {text}",
    "{first} {first_score} : {second_score} {second}",
    "{number}. {name}: {move} +{points}",
}


def fields(template):
    return sorted(name for _, name, _, _ in string.Formatter().parse(template) if name)


def messages_in_the_code():
    for package in ("dilmar", "pipeline", "dilmar_cli"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Text":
                    yield node.args[0].value, sorted(keyword.arg for keyword in node.keywords)


def test_the_catalogue_has_every_message_and_no_other():
    assert {template for template, _ in messages_in_the_code()} - SAME_IN_ALL == set(catalogue())


def test_every_version_of_a_message_shows_all_its_values():
    for template, values in messages_in_the_code():
        for version in (template, *catalogue().get(template, ())):
            assert fields(version) == values, version


@pytest.mark.parametrize(
    ("environment", "in_play", "elsewhere"),
    [
        ({}, "Сіз 0 : 0 Ділмар бот", "plays"),
        ({"LANG": "de_DE.UTF-8"}, "Сіз", "plays"),
        ({"LANG": "ru_KZ.UTF-8"}, "Вы 0", "годится"),
        ({"LANG": "ru_KZ", "LC_ALL": "en_GB"}, "You 0", "plays"),
        ({"LANG": "en_US", "DILMAR_LANG": "kk"}, "Сіз", "жарамды"),
    ],
)
def test_the_choice_of_language(dilmar, monkeypatch, environment, in_play, elsewhere):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert in_play in dilmar("play", lang=None).stdout
    assert elsewhere in dilmar("lexicon", "check", "бала", lang=None).stdout
