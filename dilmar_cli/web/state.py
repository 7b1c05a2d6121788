"""A game as the page and the terminal get it. No seat is in it."""

from dilmar.board import Move
from dilmar.lexicon import Entry
from dilmar.logs import HUMAN, SavedGame
from dilmar.session import Hint
from dilmar.support import Joined, Text
from dilmar_cli.views import games, moves, ratings, sessions, words
from dilmar_cli.web.table import Table


def game_state(table: Table, token: str | None, link_pattern: str) -> dict[str, object]:
    session, saved, game = table.session, table.session.saved, table.session.game
    side = table.seats.side_of(token)
    hint = session.shown_hint if side is not None else None
    is_shared = session.over and saved.is_first_try
    return {
        **games.game_json(saved),
        "turn": None if session.over else game.turn,
        "id": table.id,
        "tag": table.tag,
        "side": side,
        "names": _names(saved, side),
        "title": _title(saved),
        "bot": session.bot_name,
        "waiting": table.is_waiting,
        "stuck": session.is_stuck,
        "passes": game.passes,
        "seconds_left": table.seconds_left,
        "words": {word: _word(game.lexicon.lookup(word), link_pattern) for word in game.played_words},
        "hint": hint and _hint(hint),
        "summary": [sessions.result(session), *sessions.summary(session)] if session.over else [],
        "daily": saved.daily and saved.daily.isoformat(),
        "share": ratings.to_share(saved, 0) if is_shared else [],
        "rematch": table.seats.rematch,
    }


def readings_json(found: list[Move | None]) -> dict[str, object]:
    return {"moves": list(map(moves.move_json, found))}


def _names(saved: SavedGame, side: int | None) -> list[Text | str]:
    """Only the one who has the seat is called "You"."""
    return [
        player.name
        or (
            games.YOU
            if player.side == side
            else games.unnamed(player._replace(role=player.role if player.role == "bot" else None))
        )
        for player in saved.players
    ]


def _title(saved: SavedGame) -> Text | str:
    level = "" if saved.bot == HUMAN else sessions.opponent_in_full(str(saved.bot))
    kind = Text("practice") if saved.is_practice else Text("The daily game")
    return Joined("{kind} · {date} · {level}", kind=kind, date=saved.daily, level=level) if saved.daily else level


def _word(entry: Entry, link_pattern: str) -> dict[str, object]:
    meaning = words.with_notes(words.meaning(entry), words.gloss_credits([entry]))
    return {"meaning": meaning, "link": words.link(link_pattern, entry.word)}


def _hint(hint: Hint) -> dict[str, object]:
    """No more of the move than its step tells."""
    return {
        "cell": hint.move.cell,
        "letter": hint.move.letter if hint.steps > 1 else None,
        "text": sessions.hint_text(hint),
    }
