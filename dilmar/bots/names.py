"""The names that users give bots: `master:nodes=50000`, `my_bot.py:Class`, `cmd:PROGRAM`."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from dilmar.bots.builtin import BUILT_IN, Bot
from dilmar.bots.ladder import SKILLS
from dilmar.bots.levels import LEVELS, level_of
from dilmar.bots.skill import Skill
from dilmar.lexicon import Lexicon
from dilmar.solver import MAX_NODES
from dilmar.support import InputError, Text, clip

MOVE_SECONDS = 10.0
PROGRAM = "cmd"
BOT_NAMES = [f"{LEVELS[0]}–{LEVELS[-1]}", *(name for name in BUILT_IN if not name.isdecimal())]
"""The built-in ones, for a message."""

_PLUG_IN = re.compile(r"(?P<source>.+?\.py|[^\W\d][\w.]*):(?P<name>[^\W\d]\w*)(?::(?P<options>.*))?", re.IGNORECASE)
_LABELLED = re.compile(r"([^\W_][\w .-]{0,39}?) ?= ?(.+)", re.DOTALL)
_NEXT_OPTION = re.compile(r"[,:](?=\s*[^\W\d]\w*\s*=)")
_OPTION = re.compile(r"\s*([^\W\d]\w*)\s*=\s*(.*?)\s*")


@dataclass(frozen=True)
class BotName:
    """A bot as a user named it. A plug-in has a `source`: the file or module that holds the class `name`.

    A program's `source` is PROGRAM, and its `name` is the command. `label` is a short name for the tables.
    """

    name: str
    options: tuple[tuple[str, str], ...] = ()
    source: str | None = None
    label: str = ""

    def __str__(self) -> str:
        options = ",".join(f"{name}={value}" for name, value in self.options)
        return ":".join(filter(None, (self.source, self.name, options)))

    @property
    def file(self) -> Path | None:
        return Path(self.source) if self.source and self.source.lower().endswith(".py") else None

    @property
    def level(self) -> int | None:
        return None if self.source else level_of(self.name)

    @property
    def searches(self) -> bool:
        """Whether it may look ahead, which is slow, and depends on the engine."""
        return bool(self.source or (self.level and Skill(*SKILLS[self.level - 1]).depth))

    def from_anywhere(self) -> "BotName":
        return replace(self, source=str(self.file.absolute())) if self.file else self


def parse_bot(written: str) -> BotName:
    written = written.strip()
    if (labelled := _LABELLED.fullmatch(written)) and not _LABELLED.fullmatch(labelled[2]):
        return replace(parse_bot(labelled[2]), label=labelled[1])
    name, _, options = written.lower().partition(":")
    if name == PROGRAM and options.strip():
        return BotName(written.partition(":")[2].strip(), source=PROGRAM)
    if name in BUILT_IN:
        return _built_in(name, _options(options))
    if parts := _PLUG_IN.fullmatch(written):
        return BotName(parts["name"], _options(parts["options"] or ""), parts["source"])
    text = Text(
        "There is no bot named “{name}”. The bots are: {names}; or your own, as file.py:Class or cmd:PROGRAM.",
        name=clip(written),
        names=BOT_NAMES,
    )
    raise InputError("unknown_bot", text)


def make_bot(spec: BotName, lexicon: Lexicon, move_seconds: float = MOVE_SECONDS, folder: Path | None = None) -> Bot:
    """A plug-in's source is looked for from `folder`, by default the current one."""
    if spec.source is None:
        return BUILT_IN[spec.name](**{name: int(value) for name, value in spec.options})
    from dilmar.bots.plug_in import PlugIn
    from dilmar.bots.program import Program

    folder = folder or Path.cwd()
    return (
        Program(spec, move_seconds, folder) if spec.source == PROGRAM else PlugIn(spec, lexicon, move_seconds, folder)
    )


def cannot_load(spec: BotName, cause: Text | str) -> InputError:
    return InputError("bad_bot", Text("The bot “{name}” cannot be loaded: {cause}", name=spec, cause=cause))


def _options(written: str) -> tuple[tuple[str, str], ...]:
    options = {}
    for option in filter(str.strip, _NEXT_OPTION.split(written)):
        if not (parts := _OPTION.fullmatch(option)):
            text = Text("“{option}” is not a bot's option. Write it like master:nodes=50000.", option=clip(option))
            raise InputError("unknown_bot", text)
        options[parts[1]] = parts[2]
    return tuple(options.items())


def _built_in(name: str, options: tuple[tuple[str, str], ...]) -> BotName:
    if options and level_of(name) != LEVELS[-1]:
        raise InputError("unknown_bot", Text("The bot “{name}” takes no options.", name=name))
    for option, value in options:
        if option != "nodes" or not (re.fullmatch(r"\d(_?\d){0,12}", value) and 0 < int(value) <= MAX_NODES):
            text = Text("The one option of “{name}” is nodes, from 1 to {limit}.", name=name, limit=MAX_NODES)
            raise InputError("unknown_bot", text)
    return BotName(name, tuple((option, str(int(value))) for option, value in options))
