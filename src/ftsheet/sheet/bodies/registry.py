"""The body that each kind of design is drawn with."""

from ftsheet.construction.ship import Ship
from ftsheet.kinds import PLUGINS, Plugin
from ftsheet.sheet.bands import Band, Body, as_bands
from ftsheet.sheet.bodies import settlement, ship, small_craft
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.plugin_hooks import sheet_hooks


def _plugin_body(plugin: Plugin) -> Body:
    """The body of another game's sheets. That game is not loaded until one is drawn."""

    def draw(pen: Pen, built: Ship, width: float) -> list[Band]:
        return as_bands(sheet_hooks(plugin).bands(pen, built.design, width))

    def least_width(pen: Pen, built: Ship) -> float:
        return sheet_hooks(plugin).least_width(pen, built.design)

    return Body(draw, least_width, takes_extras=False)


BODIES: dict[str, Body] = {
    "ship": ship.BODY,
    "base": ship.BODY,
    "small-craft": small_craft.BODY,
    "settlement": settlement.BODY,
    **{plugin.kind: _plugin_body(plugin) for plugin in PLUGINS},
}
