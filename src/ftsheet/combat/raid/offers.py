"""For a player who picks from lists: the ordnance that a ship could send into a raid."""

from typing import NamedTuple

from ftsheet.combat.fire.battery import battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.rules.tags import Tag


class Launchers(NamedTuple):
    """A ship's launchers of one type, loaded with one kind of round."""

    type: str
    short_form: str
    name: str
    ready: int


def list_launchers(firer: str, ships: ShipSource) -> list[Launchers]:
    """Return the launchers that are ready to fire, once for each kind of round that they have."""
    ship = ships.firing_ship(firer)
    launchers = [system for system in ship.systems if system.as_weapon.intercepted and not system.spec.stowed]
    offers = []
    for launcher in dict.fromkeys(system.type for system in launchers):
        variants = ship.design.catalogue.systems[launcher].get("variants", {})
        rounds = [name for name, variant in variants.items() if Tag.IN_PLAY in variant.get("tags", ())]
        for form in (launcher, *(f"{launcher} {name}" for name in rounds)):
            ready = battery_for(FireQuestion((form,), firer, is_launched=True), TargetQuestion(), ships).weapons
            if ready:
                name = " or ".join(dict.fromkeys(weapon.name for weapon in ready))
                offers.append(Launchers(launcher, form, name, sum(weapon.number for weapon in ready)))
    return offers
