"""How a long job tells of itself."""

from collections.abc import Callable

from dilmar.support.text import Text


class Progress:
    """This one shows nothing. A front end gives a job one of its own kind."""

    def update(self, stage: Text, done: int, total: int | None = None, note: Callable[[], str] = str) -> None:
        """`total` is None if it is not known. `note` is asked for a few words only when they are to be shown."""

    def warn(self, message: Text) -> None:
        """Something that the user should know, though the job goes on."""


QUIET = Progress()
