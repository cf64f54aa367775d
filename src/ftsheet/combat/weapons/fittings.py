"""Weapons and groups of craft as they are named, counted and set in play."""

import re
from typing import NamedTuple

from ftsheet.messages.english import mid_sentence
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.messages.text import option_needed
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, fit, rating_fault
from ftsheet.rules.short_form import parse_short_form

GROUP_SIZE = 6


class UnfiredWeapon(NamedTuple):
    """Some like weapons that do not fire, and why."""

    weapon: Fitting
    reason: Reason

    @property
    def needs(self) -> str | None:
        """The field of the request that would let them fire, if any would."""
        return option_needed(self.reason.text)

    @property
    def name(self) -> str:
        return f"{counted_name(self.weapon)} {self.weapon.bearing}".strip()


def read_in_play(text: str, catalogue: Catalogue) -> Fitting:
    """A short form on the command line. There `4 fighters` is one group of four, and `2x fighters` is two groups."""
    request = parse_short_form(text, catalogue)
    is_bare_count = re.match(r"\s*[0-9]+\s+(?![x×*]\s)(?!.*(group|wing))", text, re.IGNORECASE)
    if is_bare_count and request.rating is None and catalogue.systems[request.type].get("stowed") == "fighters":
        if request.number > (most := fit(request._replace(number=1), catalogue).rating):
            raise refuse("bad-count", f"a group has at most {most} fighters; for two groups write `2x fighters`")
        request = request._replace(number=1, rating=request.number)
    fitting = fit(request, catalogue)
    if fault := rating_fault(fitting, catalogue):
        raise refuse("bad-rating", fault)
    return fitting


def counted_name(fitting: Fitting) -> str:
    """`2× Class-3 beam`, `4 heavy fighters`."""
    name = fitting.label or fitting.name
    if fitting.spec.stowed == "fighters":
        name = f"{fitting.rating} {mid_sentence(name)}"
        name = re.sub(r"(fighter|drone|shuttle)s\b", r"\1", name) if fitting.rating == 1 else name
    return f"{fitting.number}× {name}" if fitting.number > 1 else name


def armament_of(squadron: Fitting, catalogue: Catalogue) -> list[Fitting]:
    """All that a squadron of gunboats fires."""
    boats = [(form, squadron.settings[boat]) for boat, forms in squadron.spec.armament for form in forms]
    weapons = [(read_in_play(form, catalogue), number * squadron.number) for form, number in boats if number]
    if not weapons:
        raise refuse("bad-craft", 'that squadron has no boats; write it like `"gunboats beam=4 k_gun=2"`')
    return [_on_gunboat(weapon._replace(number=weapon.number * number)) for weapon, number in weapons]


def _on_gunboat(weapon: Fitting) -> Fitting:
    return weapon.altered(
        weapon.as_weapon._replace(most_range=weapon.spec.play.gunboat_range, firecon="none", on_gunboat=True, note="")
    )


def settings_to_choose(weapon: Fitting, catalogue: Catalogue) -> list[str]:
    """The variants of which one must be picked before it can fire; none if one has been."""
    group = weapon.as_weapon.choose
    variants = catalogue.systems[weapon.type].get("variants", {})
    choices = [name for name, variant in variants.items() if group and variant.get("group") == group]
    return [] if set(choices) & set(weapon.variants) else choices
