"""The systems that may fire at a raid: the target's own, its escorts', and those of ships in a bolt's burst."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.combat.attack.allotment import Defence, offer_defence
from ftsheet.combat.attack.plan import Shot
from ftsheet.combat.craft.defences import has_area_defence, may_cover_friend, needs_area_defence
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons.fittings import split_fired
from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.dice.rolling import SIDES
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting


class Defender(NamedTuple):
    """A ship that may fire at a raid."""

    name: str
    """What the player called it, or its id in a battle."""
    shields: tuple[Shield, ...]
    """Its active shield; or, if that has yet to be chosen, each that may be."""
    is_target: bool = False
    is_escort: bool = False
    is_in_burst: bool = False
    has_free_adfc: bool = True
    """False if each area defence fire control (ADFC) that it has is covering another ship this turn."""
    fires_again: bool = False
    """Whether even the defences that have fired in this turn are ready."""


class RaidDefence(NamedTuple):
    """Some like systems of one defender."""

    key: str
    """The letter that a player names them by."""
    defender: Defender
    defence: Defence

    def uses_adfc(self, shot: Shot) -> bool:
        """Return whether firing at this attack takes an ADFC."""
        return _is_covering(self.defender, shot) and needs_area_defence(self.defence.system)


def is_bolt(shot: Shot) -> bool:
    """Return whether a shot is a plasma bolt, which strikes every ship in its burst."""
    return shot.weapon.as_weapon.intercepted == "bolt"


def list_defences(
    defenders: Sequence[Defender], shots: Sequence[Shot], ships: ShipSource, options: frozenset[str], notes: list[str]
) -> list[RaidDefence]:
    """Return every defence that can fire at some of the shots, and add to `notes` why any ship's are silent."""
    found: list[RaidDefence] = []
    for defender in defenders:
        for system in _systems_of(defender, ships, notes):
            own = offer_defence(system, shots, options)
            may_cover = _may_cover(defender, system, ships)
            dice = tuple(
                _dice_from(defender, hand, shot) if may_cover or not _is_covering(defender, shot) else ()
                for hand, shot in zip(own.dice, shots, strict=True)
            )
            risk = 1 / SIDES if any(die.friendly_fire for hand in dice for die in hand) else 0
            if any(dice):
                found.append(RaidDefence(_letters(len(found)), defender, Defence(system, dice, own.cost + risk)))
    return found


def _systems_of(defender: Defender, ships: ShipSource, notes: list[str]) -> Iterator[Fitting]:
    ship = ships.ship(defender.name)
    if defender.is_escort:
        _require_means_to_cover(defender, ships)
    if cause := ships.silenced_defences(defender.name):
        notes.append(f"The point defence of {ship.title} does not fire: {cause}.")
        return
    fired = frozenset() if defender.fires_again else ships.as_target(TargetQuestion(defender.name)).fired
    ready, used = split_fired(ships.systems_of(ship).defences, fired)
    if used:
        notes.append(
            f"{ship.title} has already fired {sum(system.number for system in used)} of its defences this turn."
        )
    for system in ready:
        if all(shield.forbids_weapon(system) for shield in defender.shields):
            notes.append(f"The point defence of {ship.title} is silent under its {defender.shields[0].name}.")
        else:
            yield system


def _require_means_to_cover(escort: Defender, ships: ShipSource) -> None:
    ship = ships.ship(escort.name)
    if any(_may_cover(escort, system, ships) for system in ship.systems if system.spec.point_defence):
        return
    if not has_area_defence(ship):
        cause = "has no working ADFC, so its point defence covers only itself"
    elif not escort.has_free_adfc:
        cause = "has no ADFC left, as each covers one ship a turn"
    else:
        cause = "has no defences that can cover another ship"
    raise refuse("not-fitted", f"{ship.title} {cause}; leave it out of the escorts")


def _may_cover(defender: Defender, system: Fitting, ships: ShipSource) -> bool:
    if not defender.is_escort:
        return False
    return may_cover_friend(system, has_adfc=defender.has_free_adfc and has_area_defence(ships.ship(defender.name)))


def _is_covering(defender: Defender, shot: Shot) -> bool:
    """Return whether the shot is at another ship only."""
    return not defender.is_target and not (defender.is_in_burst and is_bolt(shot))


def _dice_from(defender: Defender, hand: tuple[KillDie, ...], shot: Shot) -> tuple[KillDie, ...]:
    """Name the ship that another's dice come from. Only dice that cover a friend can harm it."""
    owner = "" if defender.is_target else f"{defender.name} "
    is_covering = _is_covering(defender, shot)
    return tuple(die._replace(label=owner + die.label, friendly_fire=die.friendly_fire and is_covering) for die in hand)


def _letters(index: int) -> str:
    """Return A to Z, and then AA, AB and so on."""
    before, last = divmod(index, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
