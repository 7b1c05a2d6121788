"""One game on the server: a session and its seats. Each change is on the disk before its method returns."""

import zlib
from pathlib import Path

from dilmar.board import IllegalMoveError, Move, parse_move
from dilmar.logs import HUMAN
from dilmar.session import NO_HELP, Session, moves_meant
from dilmar.support import Text
from dilmar_cli.web.refusal import RefusalError
from dilmar_cli.web.seats import Seats, digest_of


class Table:
    def __init__(self, session: Session, seats: Seats, seats_path: Path) -> None:
        assert session.save_file
        self.session, self.seats, self.save_file = session, seats, session.save_file
        self.id, self._seats_path = session.save_file.path.stem, seats_path
        session.saved.file, session.saved.notes = session.save_file.path.name, []

    @property
    def is_waiting(self) -> bool:
        return self.seats.free_side is not None and not self.session.over

    @property
    def seconds_left(self) -> float | None:
        """The clock stands until both players are there."""
        return None if self.is_waiting else self.session.seconds_left

    @property
    def tag(self) -> str:
        """It changes whenever the game does, and is the same after a restart."""
        return f"{zlib.crc32(f'{self.session.saved.log}{self.is_waiting}{self.seats.rematch}'.encode()):08x}"

    def side_of(self, token: str | None) -> int:
        if not token:
            raise RefusalError(401, "no_seat", Text("Only a player can do this."))
        if (side := self.seats.side_of(token)) is None:
            raise RefusalError(403, "wrong_seat", Text("That seat is not in this game."))
        return side

    def save(self) -> None:
        self.seats.write(self._seats_path)
        self.session.save()

    def join(self, name: str, token: str) -> int:
        """The same token may come again, if the first answer was lost."""
        if (side := self.seats.side_of(token)) is not None:
            return side
        if (side := self.seats.free_side) is None or self.session.over:
            raise RefusalError(409, "no_free_seat", Text("Both seats are taken, so you can only watch."))
        self.session.saved.name_player(side, name)
        self.session.save()
        if not self.session.save_error:
            self.seats.digests[side] = digest_of(token)
            self.seats.write(self._seats_path)
        self.session.start_clock()
        return side

    def play(self, side: int, move: str, number: int | None) -> None:
        """With its `number`, a move that has been made already is not made again."""
        game = self.session.game
        if number is not None and number != len(game.moves) + 1:
            if (number - 1) % 2 == side and number <= len(game.moves) and self._is_made(move, number):
                return
            raise RefusalError(409, "stale_move", Text("The game has moved on. Look at the board again."))
        self._check_turn(side)
        self.session.play(move)

    def readings(self, side: int, text: str) -> list[Move | None]:
        self._check_turn(side)
        return moves_meant(self.session.game, text).moves

    def hint(self) -> None:
        self._check_help()
        self.session.hint()

    def undo(self, number: int | None) -> None:
        """With `number`, only if the game has that many moves, so that one sent twice takes back one turn."""
        self._check_help()
        if number in (None, len(self.session.game.moves)):
            self.session.undo()

    def end_if_stuck(self) -> None:
        if self.session.is_stuck:
            self.session.pass_to_the_end()

    def pass_if_out_of_time(self) -> None:
        if self.seconds_left == 0:
            self.session.pass_if_out_of_time()

    def _is_made(self, move: str, number: int) -> bool:
        sent, made = parse_move(move), self.session.game.moves[number - 1]
        return (sent and sent.word) == (made and made.word)

    def _check_turn(self, side: int) -> None:
        if not self.session.over and side != self.session.game.turn:
            raise IllegalMoveError("wrong_turn", Text("It is not your turn."))

    def _check_help(self) -> None:
        if self.session.bot_name == HUMAN:
            raise RefusalError(403, "no_help", NO_HELP)
        if self.session.over:
            raise IllegalMoveError("game_over", Text("The game is over."))
