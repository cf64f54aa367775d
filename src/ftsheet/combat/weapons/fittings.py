"""Weapons and groups of craft as they are named, counted and set in play."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal

from ftsheet.messages.english import mid_sentence
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import option_needed
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, find_rating_fault, fit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag
from ftsheet.structs import Struct

TargetKind = Literal["ship", "ground", "craft"]

GROUP_SIZE = 6
"""The craft in a full group of fighters."""
SUPERIOR_SENSORS = 2
"""The highest grade of sensors. Enhanced ones are 1, and the usual ones 0."""

ALREADY_FIRED = Reason("already-fired", "already fired this turn")

_COUNT_OF_CRAFT = r"\s*[0-9]+\s+(?![x×*]\s)(?!.*(group|wing))"
"""A leading number with no `x`, in a text that does not speak of groups."""


class UnfiredWeapon(Struct):
    """Some like weapons that do not fire, and why."""

    weapon: Fitting
    reason: Reason

    @property
    def needs(self) -> str | None:
        """The field of the request that would let them fire, if any would."""
        return option_needed(self.reason.text)

    @property
    def name(self) -> str:
        """Their number, name and arcs, such as `2× Class-2 beam FP F FS`."""
        return name_with_arcs(self.weapon)


def fires_at_ground(weapon: Fitting, at: TargetKind, catalogue: Catalogue) -> bool:
    """Return whether the target is on the ground, and the weapon has a form for that."""
    return at == "ground" and "ground" in catalogue.systems[weapon.type].get("variants", ())


def can_fire(system: Fitting, at: TargetKind, catalogue: Catalogue) -> bool:
    """Return whether a system is a weapon against some kind of target."""
    is_defence = at == "craft" and system.spec.point_defence
    return bool(system.spec.weapon or is_defence or fires_at_ground(system, at, catalogue))


def split_fired(weapons: Iterable[Fitting], fired: Collection[str]) -> tuple[list[Fitting], list[Fitting]]:
    """Split a ship's weapons, mount by mount, into those that have yet to fire and those whose ids are in `fired`."""
    fresh, used = [], []
    for weapon in weapons:
        used_ids = tuple(unit for unit in weapon.ids if unit in fired)
        if not used_ids:
            fresh.append(weapon)
            continue
        fresh_ids = tuple(unit for unit in weapon.ids if unit not in fired)
        number = min(weapon.number, len(fresh_ids))
        if number:
            fresh.append(weapon._replace(number=number, ids=fresh_ids))
        if number < weapon.number:
            used.append(weapon._replace(number=weapon.number - number, ids=used_ids))
    return fresh, used


def read_in_play(text: str, catalogue: Catalogue) -> Fitting:
    """Read a short form as it is meant in play, where `4 fighters` is one group of four and `2x fighters` is two."""
    request = parse_short_form(text, catalogue)
    is_fighters = catalogue.systems[request.type].get("stowed") == "fighters"
    if is_fighters and request.rating is None and re.match(_COUNT_OF_CRAFT, text, re.IGNORECASE):
        most = fit(request._replace(number=1), catalogue).rating
        if request.number > most:
            raise refuse("bad-count", f"a group has at most {most} fighters; for two groups write `2x fighters`")
        request = request._replace(number=1, rating=request.number)
    fitting = fit(request, catalogue)
    if fault := find_rating_fault(fitting, catalogue):
        raise refuse("bad-rating", fault)
    _refuse_short_overload(fitting)
    return fitting


def require_equipment(weapon: Fitting, systems: Iterable[Fitting], ship_title: str) -> None:
    """Refuse a way of firing a weapon that its ship, which has these working `systems`, is not equipped for."""
    _refuse_short_overload(weapon)
    if weapon.tagged(Tag.OVERLOADED) and not weapon.tagged(Tag.OVERLOAD):
        message = f"the torpedoes of {ship_title} have no overload upgrade; add `overload` to them in its design"
        raise refuse("not-fitted", message)
    if weapon.tagged(Tag.NEEDS_ADVANCED_FIRECON) and not any(each.tagged(Tag.ADVANCED_FIRECON) for each in systems):
        message = (
            f"{weapon.name} needs an advanced fire control, and {ship_title} has none that works; fire it as an"
            " ordinary weapon"
        )
        raise refuse("not-fitted", message)


def _refuse_short_overload(weapon: Fitting) -> None:
    if weapon.tagged(Tag.OVERLOADED) and weapon.tagged(Tag.SHORT_TORPEDO):
        raise refuse("conflict", "a short pulse torpedo cannot be overloaded; leave out `overloaded`")


@lru_cache(maxsize=4096)
def counted_name(fitting: Fitting) -> str:
    """Return a name with its number, such as `2× Class-3 beam` or `4 heavy fighters`."""
    name = fitting.label or fitting.name
    if fitting.spec.stowed == "fighters":
        name = f"{fitting.rating} {mid_sentence(name)}"
        if fitting.rating == 1:
            name = re.sub(r"(fighter|drone|shuttle)s\b", r"\1", name)
    return f"{fitting.number}× {name}" if fitting.number > 1 else name


@lru_cache(maxsize=4096)
def name_with_arcs(weapon: Fitting) -> str:
    """Return a name with its number and its arcs, such as `2× Class-2 beam FP F FS`."""
    return f"{counted_name(weapon)} {weapon.bearing}".strip()


def armament_of(squadron: Fitting, catalogue: Catalogue) -> list[Fitting]:
    """Return all the weapons of a squadron of gunboats, which have a short reach and need no fire control."""
    weapons = []
    for boat, forms in squadron.spec.armament:
        if boats := squadron.settings[boat] * squadron.number:
            weapons += [_on_gunboats(read_in_play(form, catalogue), boats) for form in forms]
    if not weapons:
        raise refuse("bad-craft", 'that squadron has no boats; write it like `"gunboats beam=4 k_gun=2"`')
    return weapons


def _on_gunboats(weapon: Fitting, boats: int) -> Fitting:
    reach = weapon.spec.play.gunboat_range
    rule = weapon.as_weapon._replace(most_range=reach, firecon="none", on_gunboat=True, note="")
    return weapon._replace(number=weapon.number * boats).with_weapon_rule(rule)


def settings_to_choose(weapon: Fitting, catalogue: Catalogue) -> list[str]:
    """Return the variants of which one must be picked before a weapon can fire; none if one has been."""
    group = weapon.as_weapon.choose
    if not group:
        return []
    variants = catalogue.systems[weapon.type].get("variants", {})
    choices = [name for name, variant in variants.items() if variant.get("group") == group]
    return choices if set(choices).isdisjoint(weapon.variants) else []
