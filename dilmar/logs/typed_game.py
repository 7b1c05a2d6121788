"""Gathering the lines of one game: which are moves, which are headers, and which already belong to the next game."""

import re

from dilmar.board import PASS_WORDS, START_CELLS, placements
from dilmar.kazakh import ALPHABET, in_alphabet, normalise
from dilmar.logs.headers import DRAW, OWN_HEADERS, Header, as_header
from dilmar.logs.lines import Line
from dilmar.logs.record import Claim, Comment, Record, WrittenMove
from dilmar.logs.table import Heading, as_heading
from dilmar.logs.typed_moves import MoveLine, as_moves
from dilmar.rules import SIDES
from dilmar.support import Text, clip, located

_COMMENT_MARK = "#"
_OPENING = ("format", "start")
# These hold no free text, so a `#` in them starts a comment. In a player's name it does not.
_STRICT_HEADERS = ("format", "start", "lexicon")
_PLAIN_HEADER = re.compile(rf"(start|first|second|lexicon|game|seed): ([a-z0-9{ALPHABET}]+)")


class TypedGame:
    """Lines under the last sure move are held back until it is known whether another game follows."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._held: list[Line] = []
        self._heading: Heading | None = None
        self._last_shape: tuple[object, ...] | None = None
        self._in_own_headers = False
        self._loose_result: Line | None = None
        self._maybe_header: Line | None = None

    def is_ended_by(self, header: Header) -> bool:
        is_repeated = header.meaning in self.record.headers
        if header.meaning in _OPENING:
            return is_repeated or bool(self.record.written_moves)
        return header.meaning in SIDES and is_repeated and bool(self.record.written_moves)

    def add_full_move(self, move: WrittenMove) -> None:
        """One in the form that the program writes."""
        if self._last_shape != () or self._held or self._loose_result:
            self._settle()
            self._last_shape, self._loose_result = (), None
        self.record.written_moves.append(move)

    def add_own_header(self, number: int, raw: str) -> bool:
        """Takes a line that is plainly one of the headers which the program writes under `format`."""
        record, plain = self.record, _PLAIN_HEADER.fullmatch(raw)
        if not plain or record.written_moves or "format" not in record.headers or plain[1] in record.headers:
            return False
        name = plain[1]
        record.headers[name], record.header_lines[name] = plain[2], number
        self._in_own_headers |= name == "lexicon"
        return True

    def add(self, line: Line, header: Header | None) -> None:
        self._in_own_headers &= not line.after_blank
        self._loose_result = None if line.after_blank else self._loose_result
        if not self.record.written_moves:
            self._take(line)
        elif header and header.is_result and not any(held.after_blank for held in self._held if not _is_comment(held)):
            self._settle()
            self._loose_result = line if line.after_blank else self._loose_result
            self._take(line)
        elif (found := self._as_moves(line, header)) and (found.is_sure or found.is_readable):
            self._settle()
            # A word that is written unlike the moves before it may be the next game's title.
            is_bare = line.text[0].islower() and not line.after_blank
            if found.is_sure or found.moves[0].player or is_bare or _shape(line, found) == self._last_shape:
                self._take(line)
            else:
                self._held.append(line)
        else:
            self._held.append(line)

    def finish(self, opener: Line | None = None) -> list[Line]:
        """Returns the lines above `opener` that belong to its game: those after a blank line, or with none, all."""
        following: list[Line] = []
        if opener:
            gap = [*self._held, opener]
            starts = [place for place, line in enumerate(gap) if line.after_blank]
            cut = min(starts or [place for place, line in enumerate(gap) if not _is_comment(line)])
            self._held, following = self._held[:cut], self._held[cut:]
            if self._loose_result and not starts:
                self._note(
                    self._loose_result,
                    Text("“{text}” is taken to be of the game above it.", text=_quoted(self._loose_result)),
                )
        self._settle()
        if self._maybe_header and not all(move.player for move in self.record.written_moves):
            self._note(
                self._maybe_header,
                Text("“{text}” is read as a move. If it is a note, put # before it.", text=_quoted(self._maybe_header)),
            )
        self._name_the_resigner()
        self._point_out_strangers()
        return following

    def _settle(self) -> None:
        held, self._held = self._held, []
        for line in held:
            self._take(line)

    def _take(self, line: Line) -> None:
        record, header = self.record, as_header(line.text)
        if not (record.written_moves or (header and header.is_known) or self._in_own_headers) and self._take_heading(
            line
        ):
            return
        if _is_comment(line):
            self._comment(line.text, len(record.written_moves) if record.headers else -1)
        elif found := self._as_moves(line, header):
            if "start" in record.headers or found.has_cell:
                self._take_moves(line, found)
            else:
                record.comments.append(Comment(-1, " ".join(line.text.split())))
                if record.follows_another and found.is_readable and len(found.moves) == 1 and found.leader != "1-":
                    self._note(
                        line,
                        Text(
                            "“{text}” is read as a title. If it is a move, write it like the others.",
                            text=_quoted(line),
                        ),
                    )
        elif header:
            self._take_header(line, header)
        elif self._heading and (others := self._heading.line(line.text)[1]):
            record.comments.append(Comment(len(record.written_moves), others))

    def _take_heading(self, line: Line) -> bool:
        if heading := as_heading(line.text, self._is_first_move):
            self._heading = heading
            for side, name in zip(SIDES, heading.players.values(), strict=False):
                self.record.headers.setdefault(side, name)
        return heading is not None

    def _as_moves(self, line: Line, header: Header | None) -> MoveLine | None:
        """None for a header, a comment or an empty row."""
        if _is_comment(line) or (header and (header.is_known or (self._in_own_headers and line.text[0].islower()))):
            return None
        text = line.text.partition(_COMMENT_MARK)[0]
        if self._heading and (self._heading.delimiter in text or text.strip().isdecimal()) and not header:
            text = self._heading.line(text)[0]
            if not text:
                return None
        found = self._with_leading_name(as_moves(text, line.number, line.sender))
        return found if not header or self._is_named_move(header, found) else None

    def _is_named_move(self, header: Header, found: MoveLine) -> bool:
        """Whether `Айгүл: бала` is a player's move."""
        record = self.record
        if "start" not in record.headers:
            return False
        if record.side_of(header.name) is not None or (found.is_sure and found.is_readable):
            return True
        if record.written_moves:
            return self._awaits_second_name() and found.is_readable
        return found.is_readable and self._is_first_move(str(found.moves[0].text))

    def _with_leading_name(self, found: MoveLine) -> MoveLine:
        """In `Айгүл бала`, with no colon, the first word is a name if it is a player's or can be nothing else."""
        first, *others = found.moves
        name = str(first.text)
        if not others or first.player or first.points is not None or " " in name or name.lower() in PASS_WORDS:
            return found
        if self.record.side_of(name) is None and not (
            name[0].isupper()
            and (self._awaits_second_name() if self.record.written_moves else not self._is_first_move(name))
        ):
            return found
        return found._replace(moves=[others[0]._replace(player=name), *others[1:]])

    def _awaits_second_name(self) -> bool:
        return SIDES[1] not in self.record.headers and bool(self.record.written_moves[0].player)

    def _is_first_move(self, word: str) -> bool:
        """Whether it can be traced on the opening board."""
        start, word = normalise(self.record.headers.get("start", "")), normalise(word)
        return (
            len(word) > 1 and in_alphabet(word) and bool(placements(dict(zip(START_CELLS, start, strict=False)), word))
        )

    def _take_moves(self, line: Line, found: MoveLine) -> None:
        record = self.record
        if not record.written_moves:
            line = line._replace(after_blank=False)
            if as_header(line.text) and not found.is_sure and record.side_of(found.moves[0].player) is None:
                self._maybe_header = line
        self._last_shape, self._loose_result = _shape(line, found), None
        for move in found.moves:
            if move.player and len(record.written_moves) < len(SIDES) and record.side_of(move.player) is None:
                record.headers.setdefault(SIDES[len(record.written_moves)], move.player)
            record.written_moves.append(move)
        if self._heading and self._heading.delimiter in line.text and (others := self._heading.line(line.text)[1]):
            record.comments.append(Comment(len(record.written_moves), others))
        self._comment(line.text, len(record.written_moves))

    def _take_header(self, line: Line, header: Header) -> None:
        record, (name, value) = self.record, header
        name = name if header.meaning in ("score", "winner") else header.meaning
        if self._in_own_headers or ("format" in record.headers and name in OWN_HEADERS):
            value = line.text.partition(":")[2] or value  # As it stands, with any comma at its end.
        elif header.meaning in ("score", "winner"):
            record.claims.append(Claim(line.number, header.meaning, value))
        elif not header.is_known and "start" in record.headers and _is_one_word(value):
            self._note(
                line,
                Text("“{text}” is read as a header. If it is a move, put its number before it.", text=_quoted(line)),
            )
        if name in _STRICT_HEADERS:
            value = self._comment(value, 0)
        value = " ".join(value.split())
        record.headers[name] = f"{record.headers[name]}; {value}" if name in record.headers else value
        record.header_lines.setdefault(name, line.number)
        self._in_own_headers |= name == "lexicon" and "format" in record.headers and not record.written_moves

    def _name_the_resigner(self) -> None:
        headers = self.record.headers
        if (name := headers.get("resigned")) and name.lower() not in SIDES:
            meaning = Header(name.lower(), "").meaning
            side = SIDES.index(meaning) if meaning in SIDES else self.record.side_of(name)
            if side is None:
                text = Text("“{name}” resigned, but is neither player. Write first or second.", name=clip(name))
                self.record.notes.append(located(text, self.record.file, self.record.header_lines["resigned"]))
            else:
                headers["resigned"] = SIDES[side]
                self.record.claims.append(Claim(self.record.header_lines["resigned"], "resigned", name))

    def _point_out_strangers(self) -> None:
        """A slip in a name could give a game to the wrong pupil."""
        record = self.record
        named = {move.player: move.line for move in record.written_moves if move.player}
        named |= {
            c.value.strip(): c.line for c in record.claims if c.kind == "winner" and not DRAW.fullmatch(c.value.strip())
        }
        players = [clip(record.headers[side]) for side in SIDES if side in record.headers]
        for name, line in named.items():
            if record.side_of(name) is None and len(players) == len(SIDES):
                text = Text("“{name}” is not one of the players, who are {names}.", name=clip(name), names=players)
                record.notes.append(located(text, record.file, line))

    def _comment(self, text: str, ply: int) -> str:
        """Keep the comment in `text`, if it has one, and return what stands before it."""
        before, mark, comment = text.partition(_COMMENT_MARK)
        if mark:
            self.record.comments.append(Comment(ply, " ".join(comment.split())))
        return before

    def _note(self, line: Line, text: Text) -> None:
        self.record.notes.append(located(text, self.record.file, line.number))


def _is_comment(line: Line) -> bool:
    return line.text.lstrip().startswith(_COMMENT_MARK)


def _is_one_word(value: str) -> bool:
    found = as_moves(value, 0)
    return found.is_readable and len(found.moves) == 1 and in_alphabet(normalise(str(found.moves[0].text)))


def _shape(line: Line, found: MoveLine) -> tuple[object, ...]:
    return found.leader, found.has_cell, bool(found.moves[0].player), line.after_blank


def _quoted(line: Line) -> str:
    return clip(line.text.strip())
