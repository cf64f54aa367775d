"""`ftsheet resolve`, which means `resolve fire` unless a procedure is named."""

from typing import Any

import click

from ftsheet.cli.main import LazyGroup, commands_in
from ftsheet.cli.options import complete_systems
from ftsheet.cli.rejoining import with_dice_joined
from ftsheet.kinds import PLUGINS

_MODULES = {
    "fire": ("fire", "bombard"),
    "harm": ("damage", "crossing", "meteors", "debris"),
    "checks": ("threshold", "emp-hits"),
    "mending": ("repair", "regenerate"),
    "craft": ("point-defence", "dogfight", "morale"),
    "boarding": ("board",),
    "single_dice": ("track", "roll"),
    **{f"{plugin.name}.group": (plugin.name,) for plugin in PLUGINS},
}
_OTHER_NAMES = {"point-defense": "point-defence", "pd": "point-defence", "regen": "regenerate"}


class _Resolve(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in ctx.help_option_names:
            word = _OTHER_NAMES.get(args[0].lower(), args[0].lower())
            args = [word, *args[1:]] if word in self.lazy else ["fire", *args]
            args = args if ctx.resilient_parsing else with_dice_joined(args)
            ctx.meta["procedures"] = {} if word in self.lazy else self.lazy
        return super().parse_args(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        """The first word may be a weapon too."""
        from click.shell_completion import CompletionItem

        weapons = complete_systems(ctx, None, incomplete) if incomplete else []
        return [*super().shell_complete(ctx, incomplete), *map(CompletionItem, weapons)]


@click.group(
    cls=_Resolve,
    lazy=commands_in("resolve", _MODULES),
    subcommand_metavar="WEAPON... | PROCEDURE [ARGS]...",
)
def resolve() -> None:
    """Weapon and shield math: odds, a roll, or your own dice.

    Every procedure gives exact odds, unless you add --roll to have the dice rolled, or --dice with those that you
    rolled. `ftsheet resolve fire --help` lists the options for weapons and targets.

    \b
    Examples:
      ftsheet resolve 2xB3 3xB2 --range 14 --screen 1
      ftsheet resolve 2xB3 --range 14 --dice 6,4,2,5,3
      ftsheet resolve --from nac/furious --arc FP --range 14 --target esu/tibet --roll
      ftsheet resolve threshold --target esu/tibet --row 2 --roll
    """
