from importlib.util import find_spec
from pathlib import Path

import click

from dilmar.support import InputError, Text, served_folder
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import dictionary_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words

_EXTRA = ("fastapi", "uvicorn", "segno")


@command(
    Text("Serve the game to browsers, for friends or a class."),
    Text("By default only this machine can reach it. With --host 0.0.0.0, so can all on your network."),
    examples=["dilmar serve --host 0.0.0.0 --dir class/"],
)
@option("--host", metavar="ADDRESS", default="127.0.0.1", show_default=True, help=Text("The address to listen on."))
@option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help=Text("The port; 0 for any that is free."),
)
@option("--dir", "folder", metavar="FOLDER", type=click.Path(path_type=Path), help=Text("Where to keep the games."))
@option("--public-url", metavar="URL", help=Text("The address that players open, if a proxy stands in front."))
@dictionary_option
@click.pass_obj
def serve(
    settings: Settings, host: str, port: int, folder: Path | None, public_url: str | None, dictionary: str
) -> None:
    if not all(map(find_spec, _EXTRA)):
        text = Text(
            "This needs the serve extra. In a clone, run: make serve. Or install with: {command}",
            command='pipx install --force ".[serve]"',
        )
        raise InputError("no_serve_extra", text)
    from filelock import FileLock, Timeout

    import dilmar_cli.web as web

    terminal, pattern, folder = settings.terminal, words.link_pattern(dictionary), folder or served_folder()
    settings.warn_if_slow()
    listener, address = web.listen(host, port, public_url)
    with listener:
        hall = web.Hall(settings.lexicon, folder)
        try:
            with FileLock(folder / ".seats.lock", timeout=0):
                app = web.make_app(hall, address, terminal.language, pattern)
                terminal.say(Text("Dilmar is at {url}", url=address.url))
                if address.is_named or not address.is_loopback:
                    terminal.say(web.qr_in_text(address.url))
                terminal.say(Text("Standings: {url}", url=f"{address.url}/standings"))
                terminal.say(
                    Text("The games are kept in {folder}. Ctrl-C stops the server, and loses none.", folder=folder)
                )
                web.run(app, listener, hall.close)
        except Timeout as error:
            raise InputError("folder_in_use", Text("Another run is using this folder."), str(folder)) from error
