"""`ftsheet serve`."""

import io
import sys
from pathlib import Path

import click

from ftsheet.cli.console import GAME_VARIABLE, bold, can_show, coloured, report, say
from ftsheet.cli.options import complete_designs, port_option
from ftsheet.cli.path_types import PATH_TEXT
from ftsheet.messages.problems import warning

DEFAULT_PORT = 8183


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...", shell_complete=complete_designs)
@click.option("--game", envvar=GAME_VARIABLE, type=PATH_TEXT, metavar="FILE", help="Open this game, and no other.")
@port_option(DEFAULT_PORT)
@click.option("--lan", is_flag=True, help="Let phones on the same network join, by a private address that is printed.")
def serve(paths: tuple[str, ...], game: str | None, port: int, lan: bool) -> None:
    """Play a battle in a browser, with odds, dice and live sheets.

    The page has the stock designs, and those of each PATH. It can start a game, whose file goes in this folder.
    It needs no internet.

    \b
    Examples:
      ftsheet serve
      ftsheet serve our-ships/ club.yaml
      ftsheet serve --game battle.game --lan
    """
    from ftsheet.web.server import Server, room_addresses

    server = Server(paths, Path(game) if game else None, port, lan=lan)
    report(server.index.problems)
    say(f"The table page is at {bold(server.address())}")
    if lan:
        _show_lan_addresses([server.address(host) for host in room_addresses()])
    say("Press Ctrl+C to stop.", to_stderr=True)
    server.run()


def _show_lan_addresses(addresses: list[str]) -> None:
    """Print the addresses that other devices can open, and the first as a QR code."""
    import segno

    if not addresses:
        report([warning("no-network", "this machine is on no network; join the room's, and start again")])
        return
    code = io.StringIO()
    segno.make_qr(addresses[0], error="l").terminal(code, compact=True, border=2)
    say(f"On other devices, open {bold(addresses[0])}")
    for address in addresses[1:]:
        say(f"                    or {address}")
    if can_show(code.getvalue(), sys.stdout):
        # White on black, whatever the terminal's own colours.
        say("\n".join(coloured(line, "bright_white", "black") for line in code.getvalue().splitlines()))
    say("Anyone with that address can change the game.")
