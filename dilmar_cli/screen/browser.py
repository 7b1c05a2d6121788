"""Opening an address outside the terminal."""

import os
import sys
import webbrowser


def open_in_browser(address: str) -> bool:
    """False where no browser can open: over SSH, or where only one that takes over the terminal would."""
    has_desktop = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    is_remote = os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY")
    return bool(has_desktop and not is_remote and webbrowser.open(address))
