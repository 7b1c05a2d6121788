"""The server and its page. It needs the `serve` extra."""

from dilmar_cli.web.app import make_app
from dilmar_cli.web.hall import Hall
from dilmar_cli.web.listening import Address, listen, qr_in_text, run

__all__ = ["Address", "Hall", "listen", "make_app", "qr_in_text", "run"]
