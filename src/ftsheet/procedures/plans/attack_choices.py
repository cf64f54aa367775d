"""For a player who picks from lists: which procedure an attack takes, and all that could join a raid."""

from typing import Literal, NamedTuple

from ftsheet.battle.ships.groups import list_groups
from ftsheet.combat.raid.offers import list_launchers
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.aiming import is_craft


class RaidOffer(NamedTuple):
    """A group of fighters, or some like launchers of one ship, that could join a raid."""

    firer: str
    """The id of the group or the ship."""
    form: str
    """The launchers' short form; empty for a group."""
    name: str
    ready: int


def choose_attack(context: Context, firer: str | None, target: str | None) -> Literal["fire", "raid", "dogfight"]:
    """Return the procedure for an attack. A battle's fighters raid ships and dogfight fighters; all else is fire."""
    battle = context.battle
    group = battle.group(firer) if battle else None
    if not (battle and group and target) or group.is_gunboats:
        return "fire"
    if enemy := battle.group(target):
        return "fire" if enemy.is_gunboats else "dogfight"
    return "fire" if is_craft(target, context) else "raid"


def list_raid_offers(context: Context, target: str, firer: str | None) -> list[RaidOffer]:
    """Return the groups and launchers that could attack: those of `firer` first, and in a battle every enemy's."""
    offers = []
    firers = [firer] if firer else []
    if battle := context.battle:
        defender = battle.ship_state(target)
        others = [ship for ship in battle.everyone() if ship is not defender]
        enemies = [ship for ship in others if ship.entry.side != defender.entry.side] or others
        for ship in others:
            for group in list_groups(ship):
                is_ready = group.strength and not (
                    group.is_gunboats or group.has_fought or battle.has_just_landed(group)
                )
                if (ship in enemies and is_ready and group.load.spec.weapon) or group.title == firer:
                    offers.append(RaidOffer(group.title, "", group.description, 1))
        firers = [ship.id for ship in others if not ship.fate and (ship in enemies or ship.id == firer)]
    for name in firers:
        for launchers in list_launchers(name, context.ships):
            offers.append(RaidOffer(name, launchers.short_form, launchers.name, launchers.ready))
    return sorted(offers, key=lambda offer: offer.firer != firer)
