"""Point defence fired by itself: which defences fire, whether they may, and the dice that they roll."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.weapons.fittings import armament_of, read_in_play, require_equipment
from ftsheet.combat.weapons.point_defence import KINDS, KillDie, kill_dice, kill_odds
from ftsheet.dice.odds import mapped
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import AttackerKind

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship


class Threat(NamedTuple):
    """What point defence fires at."""

    kind: AttackerKind
    distance: Number = 0
    is_at_friend: bool = False
    """It is attacking another ship, which the defences cover."""


class Defenders(NamedTuple):
    """The defences that fire, and a ship's other weapons that could if they were named."""

    firing: list[Fitting]
    spare: list[Fitting]


def choose_defenders(ship: "Ship | None", named: Sequence[str], threat: Threat, catalogue: Catalogue) -> Defenders:
    """Return what fires at a threat: a ship's craft and dedicated point defence, and the short forms in `named`."""
    own = [system for system in ship.systems if system.spec.point_defence] if ship else []
    able = [system for system in own if kill_dice(system, threat.kind, catalogue.in_force, threat.distance)]
    unasked = [system for system in own if system.tagged(Tag.POINT_DEFENCE) or system.spec.stowed]
    firing = [system for system in unasked if system in able]
    if not firing and not named:
        # They are kept so that the error can say why they cannot fire.
        firing = list(unasked)
    for text in named:
        firing += _defences_named(text, catalogue)
    if ship:
        for defence in firing:
            require_equipment(defence, ship.systems, ship.title)
    if ship and threat.is_at_friend:
        _require_area_defence(ship, firing)
    return Defenders(firing, [system for system in able if system not in unasked])


def list_defence_dice(defences: Iterable[Fitting], threat: Threat, catalogue: Catalogue) -> list[KillDie]:
    """Return all the dice of some defences, or refuse if one of them cannot fire at the threat."""
    hand = []
    for defence in defences:
        dice = kill_dice(defence, threat.kind, catalogue.in_force, threat.distance)
        if not dice:
            raise refuse("not-a-defence", _why_it_cannot_fire(defence, threat))
        if threat.is_at_friend and defence.as_point_defence.own_ship_only:
            raise refuse("not-a-defence", f"{defence.name} cannot cover another ship; leave it out")
        hand += dice
    return hand


def capped_kill_odds(hand: Iterable[KillDie], attackers: int | None) -> dict[int, float]:
    """Return the chance of each number of kills. Those past the number of attackers, if it is known, are wasted."""
    kills = kill_odds(hand)
    return kills if attackers is None else mapped(kills, lambda count: min(count, attackers))


def needs_area_defence(defence: Fitting) -> bool:
    """Return whether a defence covers a friend only through an area defence fire control (ADFC)."""
    return defence.tagged(Tag.POINT_DEFENCE) or defence.as_point_defence.needs_adfc


def may_cover_friend(defence: Fitting, *, has_adfc: bool) -> bool:
    """Return whether a defence may fire at what attacks another ship, given whether its own has an ADFC to spare."""
    return not defence.as_point_defence.own_ship_only and (has_adfc or not needs_area_defence(defence))


def has_area_defence(ship: "Ship") -> bool:
    """Return whether a ship has a working ADFC, or needs none, as small craft do."""
    return may_cover_so_many(ship, 1)


def may_cover_so_many(ship: "Ship", friends: int) -> bool:
    """Return whether a ship's ADFCs can cover so many friends in one turn. A plain one covers one."""
    return bool(ship.boats or ship.tagged(Tag.COVERS_ALL)) or friends <= len(ship.tagged(Tag.AREA_DEFENCE))


def _defences_named(text: str, catalogue: Catalogue) -> list[Fitting]:
    """Read a short form as point defence. A squadron of gunboats brings whatever its boats carry."""
    named = read_in_play(text, catalogue)
    carried = armament_of(named, catalogue) if named.spec.armament else []
    able = [weapon for weapon in carried if weapon.spec.point_defence and not weapon.as_point_defence.own_ship_only]
    return able or [named]


def _require_area_defence(ship: "Ship", firing: Iterable[Fitting]) -> None:
    """Refuse to cover a friend with defences that need an area defence fire control (ADFC), if the ship has none."""
    if not has_area_defence(ship) and any(map(needs_area_defence, firing)):
        fix = advice("remove ", option("covering"))
        raise refuse("not-fitted", "that ship has no ADFC, so its point defence covers only itself" + fix)


def _why_it_cannot_fire(defence: Fitting, threat: Threat) -> str:
    cannot = f"{defence.name} cannot fire at {KINDS[threat.kind]}"
    if threat.distance:
        cannot += " at that range"
    is_ship_weapon = defence.spec.weapon and not defence.tagged(Tag.POINT_DEFENCE)
    if is_ship_weapon and threat.kind in ("gunboats", "heavy-gunboats"):
        return f"{cannot} as point defence" + advice("use `resolve WEAPON ", option("at", threat.kind), "`")
    return f"{cannot}; leave it out"
