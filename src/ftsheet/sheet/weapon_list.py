"""Which weapons a firing table or a quick reference lists for a ship, and under what names."""

from ftsheet.combat.fire.firepower import ready_forms
from ftsheet.combat.weapons.fittings import armament_of
from ftsheet.construction.ship import Ship
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag


def list_systems_and_craft(ship: Ship) -> list[Fitting]:
    """The ship's own systems, its fighters and gunboats, and the weapons that those gunboats carry."""
    fittings = [*ship.systems, *ship.design.craft]
    for craft in ship.design.craft:
        if any(craft.settings.get(boat) for boat, _ in craft.spec.armament):
            fittings += armament_of(craft, ship.design.catalogue)
    return fittings


def list_anti_ship_weapons(ship: Ship) -> list[Fitting]:
    """One of each kind of weapon that the ship or its craft fire at ships, in each setting that it has."""
    by_name = {}
    for system in list_systems_and_craft(ship):
        # A charge that explodes in place has no range worth a column.
        if system.spec.weapon and not system.tagged(Tag.POINT_DEFENCE) and not system.tagged(Tag.EXPLODES):
            for weapon in ready_forms(system, sum(ship.generators), ship.design.catalogue):
                by_name[weapon_name(weapon)] = weapon
            for weapon in _with_special_rounds(system, ship):
                by_name[weapon_name(weapon)] = weapon
    return list(by_name.values())


def _with_special_rounds(launcher: Fitting, ship: Ship) -> list[Fitting]:
    """A launcher as it fires each special kind of round in its ship's magazines, such as extended-range salvos."""
    catalogue = ship.design.catalogue
    magazines = [unit for unit in ship.in_panel("magazines") if unit.fitting.type == launcher.spec.needs]
    icons = {track.icon for magazine in magazines for track in magazine.tracks if track.length}
    # The icon of such a round ends with the name of the launcher's variant that fires it.
    return [
        refit(launcher._replace(variants=()), catalogue, flags=(variant,))
        for variant in catalogue.systems[launcher.type].get("variants", {})
        if any(icon.endswith(f"-{variant}") for icon in icons)
    ]


def weapon_name(weapon: Fitting, *, with_power: bool = True) -> str:
    """A weapon's name in a table, with what carries it if that is not a ship, or the power that it is given."""
    name = weapon._replace(size="").name
    if weapon.as_weapon.on_gunboat and not weapon.tagged(Tag.IN_PLAY):
        return f"{name} (gunboat)"
    if weapon.tagged(Tag.SMALL_CRAFT):
        return f"{name} (small craft)"
    if weapon.tagged(Tag.POWERED) and with_power:
        return f"{name}, {weapon.rating} power"
    return name
