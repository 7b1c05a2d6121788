"""Messages that are written in English where they arise and translated where they are shown."""

import os
import re

# Control codes, line separators, direction overrides and undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTE_LENGTH = 60


def printable(text: str) -> str:
    """Users' text on one line, with nothing in it that a terminal would obey."""
    return text if text.isprintable() else _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def clip(text: str, length: int = _QUOTE_LENGTH) -> str:
    """Users' text cut to a length that a message can quote."""
    return text if len(text) <= length else text[:length] + "…"


def no_formula(text: str) -> str:
    """Users' text as a cell that a spreadsheet will not run."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def from_no_formula(cell: str) -> str:
    """The text that `no_formula` was given."""
    return cell[1:] if cell.startswith("'") and no_formula(cell[1:]) == cell else cell


class Language:
    """Turns messages into a language. This one is English, in which they are written."""

    code = "en"

    def gettext(self, template: str) -> str:
        return template

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return singular if count == 1 else plural

    def render(self, value: object) -> str:
        """A list is joined with commas. Whatever is not a Text is a user's, and is made safe to show."""
        if isinstance(value, Text):
            return value.render(self)
        if isinstance(value, list):
            return ", ".join(map(self.render, value))
        return printable(str(value))


ENGLISH = Language()


class Text:
    """A `str.format` template with its values. The template is also its key in the message catalogues."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, language: Language) -> str:
        values = {name: language.render(value) for name, value in self.values.items()}
        return self._translated(language).format_map(values)

    def _translated(self, language: Language) -> str:
        return language.gettext(self.template)

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        return repr(str(self))


class Plural(Text):
    """A message whose form depends on `count`."""

    __slots__ = ("count", "plural")

    def __init__(self, singular: str, plural: str, /, count: int, **values: object) -> None:
        super().__init__(singular, count=count, **values)
        self.plural, self.count = plural, count

    def _translated(self, language: Language) -> str:
        return language.ngettext(self.template, self.plural, self.count)


class Joined(Text):
    """Values set side by side by a template that has no words, and so is the same in every language."""

    __slots__ = ()

    def _translated(self, language: Language) -> str:
        return self.template


def located(text: Text, file: str | None, line: int | None = None) -> Text:
    """`text` behind the place that it speaks of."""
    if file is None:
        return text
    if line is None:
        return Joined("{file}: {text}", file=file, text=text)
    return Text("{file}, line {line}: {text}", file=file, line=line, text=text)


def shell_word(path: object) -> str:
    """A path as it would be typed in a command."""
    import shlex

    text = str(path)
    if re.fullmatch(r"[\w/.:@+-]+", text):
        return text
    return f'"{text}"' if os.name == "nt" else shlex.quote(text)
