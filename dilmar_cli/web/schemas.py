"""The bodies of requests and answers, from which the OpenAPI description is made."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from dilmar.bots import LEVEL_BY_NAME
from dilmar.logs import HUMAN
from dilmar.session import DEFAULT_BOT
from dilmar.support import printable

LONGEST_NAME = 40
OPPONENTS = [*LEVEL_BY_NAME, HUMAN]

Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(lambda name: " ".join(printable(name).split()))]
MoveNumber = Annotated[StrictInt, Field(ge=0, le=1000)]


class NewGame(BaseModel):
    bot: str = Field(
        DEFAULT_BOT, max_length=100, json_schema_extra={"enum": list[Any](OPPONENTS)}, coerce_numbers_to_str=True
    )
    start: str | None = Field(None, max_length=20, description="The start word. By default one is dealt.")
    name: Name | None = None
    second: StrictBool = Field(False, description="Whether the other side moves first.")
    clock: Annotated[StrictInt, Field(ge=1, le=86_400)] | None = Field(
        None, description="Seconds a move, for two people."
    )
    daily: StrictBool = Field(False, description="Today's game, which sets its own start word, bot and sides.")
    practice: StrictBool = Field(False, description="Marks a daily game as a later try.")


class Joining(BaseModel):
    name: Name | None = None
    seat: str | None = Field(
        None, pattern=r"^[A-Za-z0-9_-]{32,64}$", description="A random token of your own, so that asking twice is safe."
    )


class NewMove(BaseModel):
    move: str = Field(max_length=200, examples=["b2=б бала", "pass"])
    number: MoveNumber | None = Field(
        None, description="Its number in the game, from 1. With it, sending twice is safe."
    )


class Typed(BaseModel):
    text: str = Field(max_length=200, description="A move in any spelling.")


class Undoing(BaseModel):
    number: MoveNumber | None = Field(None, description="How many moves the game has. With it, sending twice is safe.")


class Seated(BaseModel):
    id: str
    seat: str = Field(description="A secret. Send it as `Authorization: Bearer SEAT`.")
    invite: str | None = Field(None, description="For two people: the link for the other.")


class MadeMove(BaseModel):
    """A pass has no cell, letter or word."""

    cell: str | None
    letter: str | None
    word: str | None
    path: list[str]
    points: int


class Readings(BaseModel):
    moves: list[MadeMove]


class GameState(BaseModel, extra="allow"):
    """A game as `dilmar replay --json` gives it, and more for a page to show."""

    id: str
    start: str
    players: list[str]
    headers: dict[str, str]
    moves: list[MadeMove]
    scores: list[int]
    board: str
    end: str | None
    conceded: str | None
    result: str | None
    turn: int | None = Field(description="0 or 1 for the side to move; null when the game is over.")
    side: int | None = Field(description="That of the seat which was sent.")
    waiting: bool = Field(description="Whether a seat is free.")
    seconds_left: float | None
    rematch: str | None = Field(description="The id of the next game of these players.")
    tag: str = Field(description="Give it as `wait` to be answered when the game has changed.")


class Problem(BaseModel, extra="allow"):
    code: str
    message: str
