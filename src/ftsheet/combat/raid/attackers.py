"""The attackers of a raid, from the words that name them: `CV1:2`, `BC1 2 SML`, `BC1` or `4 fighters`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.bands import volley_or_bands
from ftsheet.combat.fire.battery import battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.volley import Volley, volley_at
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.formula import Number

_SEVERAL_BAYS = re.compile(r"(.+):([0-9]{1,4}(?:,[0-9]{1,4})+)")
_LIKE_A_SHIP = re.compile(r"[A-Za-z]{2,}[0-9]+|.+:[0-9]+|.*[/\\].*|.+\.(ya?ml|json)")


class NamedAttacker(NamedTuple):
    """A ship or a group and the weapons named for it; or weapons that are on no ship, if `firer` is None."""

    firer: str | None
    weapons: tuple[str, ...] = ()


class Attacker(NamedTuple):
    """A group, a ship that has launched ordnance, or loose weapons; and what it would do to an undefended target."""

    firer: str | None
    volley: Volley


def read_attackers(texts: Sequence[str], ships: ShipSource, catalogue: Catalogue) -> list[NamedAttacker]:
    """Read the attackers. Weapons that directly follow a ship's name are that ship's, even in a text of their own."""
    named: list[NamedAttacker] = []
    for text in texts:
        if bays := _SEVERAL_BAYS.fullmatch(text):
            named += [NamedAttacker(f"{bays[1]}:{bay}") for bay in bays[2].split(",")]
            continue
        attacker = _read_attacker(text.strip(), ships, catalogue)
        if not attacker.firer and named and _awaits_weapons(named[-1], ships):
            named[-1] = named[-1]._replace(weapons=attacker.weapons)
        else:
            named.append(attacker)
    return named


def aim_attacker(
    named: NamedAttacker,
    question: TargetQuestion,
    target: Target,
    ships: ShipSource,
    distance: Number | None,
    *,
    again: bool = False,
) -> Attacker:
    """Work out what one attacker sends in. `distance` counts only for ordnance whose dice depend on the range."""
    weapons = named.weapons
    if named.firer and not weapons:
        weapons = _all_ordnance(named.firer, ships)
    battery = battery_for(FireQuestion(weapons, named.firer, is_launched=True, again=again), question, ships)
    for weapon in battery.weapons:
        if weapon.as_weapon.on_gunboat:
            fix = "fire at them with `resolve point-defence`, and then attack with `resolve fire`"
            raise refuse("wrong-kind", "gunboats are no part of a raid" + advice(fix))
        if not weapon.as_weapon.intercepted:
            message = f"{weapon.name} is not a salvo, missile, plasma bolt or fighter group"
            raise refuse("wrong-kind", message + advice("fire it with `resolve fire`"))
    volley = volley_or_bands(battery, target)
    if isinstance(volley, Volley):
        return Attacker(named.firer, volley)
    if distance is None:
        names = battery.name or battery.weapons[0].name
        raise refuse("needs-range", f"the dice of {names} depend on the range" + advice("give ", option("range")))
    return Attacker(named.firer, volley_at(battery, distance, target))


def _read_attacker(text: str, ships: ShipSource, catalogue: Catalogue) -> NamedAttacker:
    try:
        weapon = read_in_play(text, catalogue)
    except InputError:
        weapon = None
    # An id such as `B2:1` also reads as a beam, which can have no part in a raid.
    if not (weapon and weapon.as_weapon.intercepted):
        words = text.split()
        # A ship's name may have several words, so the longest is tried first.
        for length in range(len(words), 0, -1):
            firer, weapons = " ".join(words[:length]), " ".join(words[length:])
            try:
                ships.firing_ship(firer)
            except InputError:
                if length == 1 and not weapon and _LIKE_A_SHIP.fullmatch(firer):
                    raise
            else:
                return NamedAttacker(firer, (weapons,) if weapons else ())
    return NamedAttacker(None, (text,))


def _awaits_weapons(named: NamedAttacker, ships: ShipSource) -> bool:
    if not named.firer or named.weapons:
        return False
    return not any(system.spec.stowed for system in ships.firing_ship(named.firer).systems)


def _all_ordnance(firer: str, ships: ShipSource) -> tuple[str, ...]:
    """Return the types of a ship's launchers; or nothing for a group of fighters, which attacks unasked."""
    ship = ships.firing_ship(firer)
    if groups := [system for system in ship.systems if system.spec.stowed == "fighters"]:
        if not any(group.spec.weapon for group in groups):
            raise refuse("wrong-kind", f"{groups[0].name} cannot attack a ship; leave {firer} out of the raid")
        return ()
    types = tuple(dict.fromkeys(system.type for system in ship.systems if system.as_weapon.intercepted))
    if not types:
        fix = "name a game's fighters by their bay, as `CV1:2`, and fire guns and gunboats with `resolve fire`"
        raise refuse("not-fitted", f"{quote(firer)} has no missiles or plasma bolts to launch" + advice(fix))
    return types
