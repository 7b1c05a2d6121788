"""A request that is not served."""

from dilmar.support import DilmarError, Text


class RefusalError(DilmarError):
    def __init__(self, status: int, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.status = status


def too_busy(code: str = "too_busy") -> RefusalError:
    return RefusalError(429, code, Text("The server has too much to do. Try again in a moment."))
