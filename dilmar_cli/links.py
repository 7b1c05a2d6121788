"""Links to the meanings of words."""

from urllib.parse import quote

from dilmar import InputError
from dilmar._text import Text, clip

DICTIONARIES = {
    "sozdikqor": "https://sozdikqor.kz/search?q={word}",
    "sozdik": "https://sozdik.kz/ru/dictionary/translate/kk/ru/{word}/",
    "wiktionary": "https://en.wiktionary.org/wiki/{word}#Kazakh",
}
DEFAULT_DICTIONARY = "sozdikqor"


def link_pattern(dictionary: str) -> str:
    """The pattern of a named dictionary, or the user's own."""
    pattern = DICTIONARIES.get(dictionary.lower(), dictionary)
    if "{word}" not in pattern:
        text = Text(
            "“{name}” is not a dictionary. Give one of {names}, or an address with {{word}} in it.",
            name=clip(dictionary),
            names=list(DICTIONARIES),
        )
        raise InputError("usage", text)
    return pattern


def link(pattern: str, word: str) -> str:
    return pattern.replace("{word}", quote(word))
