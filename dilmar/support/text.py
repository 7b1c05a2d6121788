"""Messages that are written in English where they arise and translated where they are shown."""

import re
from collections.abc import Callable

# Control codes, line separators, direction overrides and undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTE_LENGTH = 60


def printable(text: str) -> str:
    """Users' text on one line, with nothing in it that a terminal would obey."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def clip(text: str, length: int = _QUOTE_LENGTH) -> str:
    """Users' text cut to a length that a message can quote."""
    return text if len(text) <= length else text[:length] + "…"


def no_formula(text: str) -> str:
    """Users' text as a cell that a spreadsheet will not run."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


class Text:
    """A `str.format` template with its values. The template is also its key in the message catalogue.

    A value may be another Text, or a list, which is joined with commas.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        def show(value: object) -> str:
            if isinstance(value, Text):
                return value.render(translate)
            if isinstance(value, list):
                return ", ".join(map(show, value))
            return printable(str(value))

        return translate(self.template).format_map({name: show(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return repr(str(self))


def located(text: Text, file: str | None, line: int | None = None) -> Text:
    """`text` behind the place that it speaks of."""
    if file is None:
        return text
    if line is None:
        return Text("{file}: {text}", file=file, text=text)
    return Text("{file}, line {line}: {text}", file=file, line=line, text=text)
