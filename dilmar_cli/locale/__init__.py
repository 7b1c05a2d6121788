"""The languages: a gettext catalogue for each but English, in which the messages are written."""

from dilmar_cli.locale.languages import LANGUAGES, choose_language, own_name, spellings

__all__ = ["LANGUAGES", "choose_language", "own_name", "spellings"]
