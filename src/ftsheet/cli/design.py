"""`ftsheet design`."""

from pathlib import Path

import click

from ftsheet.cli.console import bold, say
from ftsheet.cli.options import port_option
from ftsheet.cli.path_types import PATH

DEFAULT_PORT = 8184


@click.command()
@click.argument("folder", type=PATH, default=".", metavar="[FOLDER]")
@port_option(DEFAULT_PORT)
@click.option("--open/--no-open", "should_open", default=True, help="Whether to open a browser, as it does by default.")
def design(folder: Path, port: int, should_open: bool) -> None:
    """Design ships and fleets in a browser, with no YAML to write.

    It saves into FOLDER, the current one unless given, and nowhere else. Only this machine can open it.

    \b
    Examples:
      ftsheet design
      ftsheet design our-ships/
    """
    import threading
    import webbrowser

    from ftsheet.web.server import Server

    server = Server([], None, port, lan=False, folder=folder)
    address = f"{server.address()}#designer"
    say(f"The designer is at {bold(address)}")
    say(f"It saves in {folder.resolve()}. Press Ctrl+C to stop.", to_stderr=True)
    if should_open:
        # Some browsers do not return until they are closed, and meanwhile the page must be served.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
