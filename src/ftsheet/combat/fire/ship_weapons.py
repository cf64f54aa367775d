"""Which of a ship's weapons a question fires: those that it names, or else all that fire unasked."""

from collections import Counter
from typing import NamedTuple

from ftsheet.combat.fire.fitted_systems import FittedSystems
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.weapons.fittings import (
    ALREADY_FIRED,
    TargetKind,
    UnfiredWeapon,
    can_fire,
    fires_at_ground,
    require_equipment,
    split_fired,
)
from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules import arcs
from ftsheet.rules.arcs import read_bearing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.choices import flag_names
from ftsheet.rules.fitting import Fitting, matches, refit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

_ONLY_WHEN_ASKED = {
    Tag.ORDNANCE: "ordnance",
    Tag.ALONE: "fires alone",
    Tag.SPINAL: "a spinal mount",
    Tag.LAUNCHER_ROUND: "spends ammunition",
    Tag.ONE_SHOT: "one shot",
    Tag.CONSUMES: "costs biomass",
    Tag.HOUSE_FIRE: "a house rule",
}
"""A weapon with one of these tags stays out of a whole ship's fire unless it is asked for. The words say why."""


class Firer(NamedTuple):
    """All about a firing ship that the choice of its weapons depends on."""

    title: str
    kind: str
    systems: FittedSystems
    is_craft: bool
    generators: tuple[int, ...]
    """The power of each generator of a living ship."""
    gravity: int


def find_firer(ships: ShipSource, typed: str) -> Firer:
    """Return the ship that a player names, as a firer."""
    ship = ships.firing_ship(typed)
    gravity = ship.design.ground.gravity if ship.design.ground else 0
    return Firer(ship.title, ship.design.kind, ships.systems_of(ship), bool(ship.boats), ship.generators, gravity)


def fires_unasked(weapon: Fitting) -> bool:
    """Return whether a system is part of its ship's fire at another ship without being named."""
    return bool(weapon.spec.weapon) and not any(map(weapon.tagged, (*_ONLY_WHEN_ASKED, Tag.POINT_DEFENCE)))


class ShipWeapons:
    """The `weapons` that a question picks from a ship, and those that it leaves `unfired`.

    `arc` is the arc of the ship's sheet that the target is in. Of like weapons, those that cover it are picked first.
    """

    def __init__(
        self, question: FireQuestion, firer: Firer, catalogue: Catalogue, at: TargetKind, arc: str | None
    ) -> None:
        _check_firer(question, firer)
        self._question = question
        self._firer = firer
        self._catalogue = catalogue
        self._at = at
        self._arc = arc
        self.unfired: list[UnfiredWeapon] = []
        self.weapons = self._pick()

    def _pick(self) -> list[Fitting]:
        """Return just the weapons that the question names; or else all that fire unasked, and any that it adds."""
        question = self._question
        able = [system for system in self._firer.systems.all if can_fire(system, self._at, self._catalogue)]
        fresh, used = split_fired(able, question.has_fired)
        left = fresh + used
        asked = [weapon for text in (*question.weapons, *question.also) for weapon in self._take(text, left)]
        asked = self._leave_out_fired(asked)
        if question.weapons:
            return asked
        if not self._firer.is_craft and self._at != "craft":
            left = [each for each in left if not (each.tagged(Tag.POINT_DEFENCE) and self._has_fired(each))]
        unasked = []
        for weapon in self._leave_out_fired(left):
            cause = next((words for tag, words in _ONLY_WHEN_ASKED.items() if weapon.tagged(tag)), None)
            is_asked = question.one_shot and (weapon.tagged(Tag.ONE_SHOT) or weapon.tagged(Tag.LAUNCHER_ROUND))
            if cause and not is_asked and not fires_at_ground(weapon, self._at, self._catalogue):
                reason = Reason("not-asked", cause + advice("add ", option("also", weapon.type)))
                self.unfired.append(UnfiredWeapon(weapon, reason))
            elif not weapon.tagged(Tag.POINT_DEFENCE) or self._firer.is_craft or self._at == "craft":
                unasked.append(weapon)
        return unasked + asked

    def _has_fired(self, weapon: Fitting) -> bool:
        return not self._question.has_fired.isdisjoint(weapon.ids)

    def _leave_out_fired(self, weapons: list[Fitting]) -> list[Fitting]:
        self.unfired += [UnfiredWeapon(weapon, ALREADY_FIRED) for weapon in weapons if self._has_fired(weapon)]
        return [weapon for weapon in weapons if not self._has_fired(weapon)]

    def _take(self, text: str, left: list[Fitting]) -> list[Fitting]:
        """Remove from `left` the weapons that a short form names, those that can fire first, and return them."""
        request = parse_short_form(text, self._catalogue)
        # Some of what it says picks out weapons as they were built, and the rest says how to fire them.
        play_flags = tuple(flag for flag in request.flags if self._is_chosen_in_play(request.type, flag))
        as_built = request._replace(flags=tuple(flag for flag in request.flags if flag not in play_flags))
        play_rating = None
        if self._catalogue.systems[request.type].get("rating", {}).get("in_play"):
            play_rating, as_built = request.rating, as_built._replace(rating=None)
        found = [weapon for weapon in left if matches(as_built, weapon, self._catalogue)]
        fitted = sum(weapon.number for weapon in found)
        wanted = request.number if request.is_number_given else max(1, fitted)
        if wanted > fitted:
            counts = Counter(weapon.name for weapon in found or left for _ in range(weapon.number))
            has = listing(f"{count}× {name}" for name, count in counts.items()) or "no other weapons"
            raise refuse("not-fitted", f"{self._firer.title} has no {quote(text)} to fire; it has {has}")
        taken = []
        bearing = read_bearing(self._arc) or 0
        for weapon in sorted(found, key=lambda each: (not arcs.covers(each.arcs, bearing), self._has_fired(each))):
            number = min(wanted, weapon.number)
            wanted -= number
            if number == weapon.number:
                left.remove(weapon)
            else:
                left[left.index(weapon)] = weapon._replace(number=weapon.number - number)
            ready = weapon._replace(number=number)
            if play_rating is not None or play_flags:
                ready = refit(ready, self._catalogue, rating=play_rating, flags=play_flags)
                require_equipment(ready, self._firer.systems.all, self._firer.title)
            if not can_fire(ready, self._at, self._catalogue):
                raise refuse("not-a-weapon", f"{ready.name} cannot fire at a ship; leave it out")
            if number:
                taken.append(ready)
        return taken

    def _is_chosen_in_play(self, type_id: str, flag: str) -> bool:
        """Return whether a flag names a variant that is picked when firing, such as a pulser's setting."""
        entry = self._catalogue.systems[type_id]
        key, name = flag_names(entry).get(squash(flag), ("", ""))
        if key != "variant":
            return False
        variant = entry["variants"][name]
        is_a_setting = "group" in variant and variant["group"] == (entry.get("weapon") or {}).get("choose")
        return is_a_setting or Tag.IN_PLAY in variant.get("tags", ())


def _check_firer(question: FireQuestion, firer: Firer) -> None:
    if firer.generators and (question.power or 0) > sum(firer.generators):
        fix = advice("lower ", option("power"))
        raise refuse("needs-power", f"{firer.title} has only {sum(firer.generators)} power" + fix)
    if question.power_spent and question.power and question.power > sum(firer.generators) - question.power_spent:
        left = max(0, sum(firer.generators) - question.power_spent)
        raise refuse(
            "needs-power", f"{firer.title} has {left} power left this turn" + advice("lower ", option("power"))
        )
    if firer.kind == "settlement":
        fix = advice("name it with ", option("target"))
        raise refuse("wrong-kind", f"{firer.title} is a settlement, which never fires" + fix)
