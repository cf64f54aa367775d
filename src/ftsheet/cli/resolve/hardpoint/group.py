"""`ftsheet resolve hardpoint`."""

import click

from ftsheet.cli.main import LazyGroup, commands_in

_MODULES = {
    "attack": ("fire", "pursue", "lock"),
    "defence": ("intercept", "break-lock", "chaff", "jam", "orders"),
    "upkeep": ("damage", "trial", "repair", "restore", "contain", "reload", "resupply", "end-round"),
}


@click.group(
    cls=LazyGroup,
    lazy=commands_in("resolve.hardpoint", _MODULES),
    subcommand_metavar="PROCEDURE [ARGS]...",
)
def hardpoint() -> None:
    """The procedures of the hardpoint rules, a different game.

    You roll that game's own dice. Asked without a result, a procedure says which Trial is due and which dice apply.
    Ask again with --successes, and any --boons, --banes or --calamity, and it does the bookkeeping.

    \b
    Examples:
      ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion
      ftsheet resolve hardpoint intercept --target hardpoint/kestrel --missiles 4
      ftsheet resolve hardpoint repair engines --from hardpoint/kestrel --damaged engines=2
    """
