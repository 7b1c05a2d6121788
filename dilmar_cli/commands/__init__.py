"""One module a command. A command reads its options, calls the library and shows a view."""

from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import LANGUAGE_VARIABLE, Group, option
from dilmar_cli.commands.settings import Settings

__all__ = ["FILES", "LANGUAGE_VARIABLE", "Group", "Settings", "option"]
