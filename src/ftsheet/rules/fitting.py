"""A system as a design or a command names it, checked against its catalogue entry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.messages.english import singular, squash
from ftsheet.messages.problems import Place, Problem, refuse
from ftsheet.rules import arcs as arc_rules
from ftsheet.rules.arcs import Arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.choices import Choices, flag_names
from ftsheet.rules.formula import Number, evaluate_whole
from ftsheet.rules.ratings import MAX_COUNT, find_broken_limit, rating_rule, require_costable
from ftsheet.rules.spec import Spec, fill_template
from ftsheet.rules.tags import Tag, TagName
from ftsheet.rules.weapon_rule import WeaponRule
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.rules.entries import SystemEntry
    from ftsheet.rules.point_defence_rule import PointDefenceRule

_NO_WEAPON = WeaponRule()


class SystemRequest(Struct):
    """What a short form or a mapping says, before the catalogue has judged it."""

    type: str
    number: int = 1
    rating: int | None = None
    arcs: Arcs = ()
    arc_count: int | None = None
    weak_arcs: Arcs = ()
    flags: tuple[str, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()
    is_number_given: bool = False
    """Whether the player gave the number, so that a 1 is not just the default."""
    is_free: bool = False
    """Whether it names what every ship has for nothing, as `standard sensors` does."""
    starts_with_a: bool = False
    """Whether it starts with the word `a`, which is also the name of the aft arc."""
    warnings: tuple[Problem, ...] = ()
    """What it says to no effect, or with two readings."""


class Fitting(NamedTuple):
    """Some number of identical systems, such as two class-3 beams that fire forward. `fit` makes one."""

    type: str
    """The id of its catalogue entry."""
    spec: Spec
    number: int
    rating: int
    """Its one number, such as a beam's class; 0 for a type that has none."""
    arcs: Arcs
    """Empty if the type has none, or if they were not given."""
    arc_count: int
    weak_arcs: Arcs
    """Further arcs, in which it fires at a lower class."""
    fixed: bool
    """Whether it is a fixed mount, whose arc is half as wide."""
    size: str
    """`mini`, `maxi`, or empty for the usual size."""
    variants: tuple[str, ...]
    settings: Mapping[str, int]
    """A choice among words is held as its place in the list, from 0, so that formulas can use it."""
    label: str
    """The player's own caption for it."""
    place: Place | None
    """Where a file names it."""
    turret: int = 0
    """The turret that it is in, counted from 1; 0 if it is in none."""
    facts: Mapping[str, Number] = {}
    """The figures about the rest of its ship that its prices use."""
    ids: tuple[str, ...] = ()
    """In a battle, the id on the sheet of each system that it stands for."""

    @property
    def values(self) -> dict[str, Number]:
        """The names that its formulas may use, apart from the ship's mass."""
        default_facts = dict.fromkeys(self.spec.facts, 0)
        return {**default_facts, **self.facts, **self.settings, "rating": self.rating, "arcs": self.paid_arcs}

    @property
    def paid_arcs(self) -> int:
        """The arcs that it pays for: those of the smallest mount that has as many as it uses."""
        if not self.arc_count:
            return 0
        return min((count for count in self.spec.arcs if count >= self.arc_count), default=self.arc_count)

    @property
    def capacity(self) -> int:
        """How much it holds, if it is a bay, a magazine or the like."""
        return evaluate_whole(self.spec.capacity, self.values)

    @property
    def as_weapon(self) -> WeaponRule:
        """How it fires at ships. If it is no weapon, every field is the default."""
        return self.spec.weapon or _NO_WEAPON

    @property
    def as_point_defence(self) -> "PointDefenceRule":
        """How it fires at fighters and ordnance. If it cannot, the rule has no tables."""
        if self.spec.point_defence:
            return self.spec.point_defence

        from ftsheet.rules.point_defence_rule import PointDefenceRule

        return PointDefenceRule()

    @property
    def power_cost(self) -> int:
        """The power that a living ship spends to fire one of them."""
        return self.as_weapon.power + (self.rating if self.tagged(Tag.POWERED) else 0)

    def with_weapon_rule(self, rule: WeaponRule) -> "Fitting":
        """Return the same weapon with another rule, for something in play that changes how it fires."""
        return self._replace(spec=self.spec._replace(weapon=rule))

    def __hash__(self) -> int:
        """Hash just the fields that tell most fittings apart, which is quick. Equality still compares them all."""
        return hash((self.type, self.number, self.rating, self.arcs, self.variants, self.ids, self.place))

    @property
    def name(self) -> str:
        """What the rules call it: `Class-2 beam`."""
        return self._fill_name(self.spec.name)

    @property
    def short_name(self) -> str:
        """Its name without any detail: `Damage Shield` for `Damage Shield, 4 points`."""
        return self._fill_name(self.spec.name_parts[0])

    @property
    def name_in_list(self) -> str:
        """Its name with any detail in brackets, where a comma would get lost: `Damage Shield (4 points)`."""
        short_name, detail = self.spec.name_parts
        return self._fill_name(f"{short_name} ({detail})" if detail else short_name)

    def _fill_name(self, template: str) -> str:
        name = singular(fill_template(template, self.values) if "{" in template else template)
        return f"{name} ({self.size})" if self.size else name

    @property
    def bearing(self) -> str:
        """Its arcs as a short form gives them, or nothing if it has no choice."""
        if self.spec.arcs == (6,) and len(self.arcs) == 6:
            return ""
        words = [arc_rules.format_arcs(self.arcs)]
        if self.fixed:
            words.append("fixed")
        if self.weak_arcs:
            words += ["weak", *self.weak_arcs]
        return " ".join(words).strip()

    @property
    def is_broadside(self) -> bool:
        """Whether its arcs are of the broadside set, and not the standard one."""
        return bool(self.arcs) and self.arcs[0] in arc_rules.BROADSIDE

    def tagged(self, tag: TagName) -> bool:
        """Say whether it has a tag."""
        return tag in self.spec.tags


def fit(request: SystemRequest, catalogue: Catalogue, place: Place | None = None) -> Fitting:
    """Return the systems that a request describes, with defaults filled in. Refuse what their type cannot have."""
    entry = catalogue.systems[request.type]
    if request.is_free:
        raise refuse("not-fitted", f"every ship has standard `{request.type}` for free; leave them out")
    if not 1 <= request.number <= MAX_COUNT:
        raise refuse("bad-count", f"a count of {request.number} for `{request.type}`; make it 1 to {MAX_COUNT}")
    choices = Choices(request.type, entry, request.flags, request.settings)
    rating = _resolve_rating(request, entry, choices.variants)
    spec = catalogue.spec(request.type, choices.variants, {**choices.settings, "rating": rating})
    arcs, arc_count = _resolve_arcs(request, spec)
    if choices.fixed and not spec.arcs:
        raise refuse("bad-arcs", f"`{request.type}` has no arcs, so it cannot be a fixed mount; remove `fixed`")
    return Fitting(
        type=request.type,
        spec=spec,
        number=request.number,
        rating=rating,
        arcs=arcs,
        arc_count=arc_count,
        weak_arcs=arc_rules.clockwise(request.weak_arcs),
        fixed=choices.fixed,
        size=choices.size,
        variants=choices.variants,
        settings=choices.settings,
        label=choices.label,
        place=place,
        turret=choices.turret,
    )


def refit(fitting: Fitting, catalogue: Catalogue, *, rating: int | None = None, flags: tuple[str, ...] = ()) -> Fitting:
    """Return the same system at another rating, as in a weak arc, or with further variants."""
    if rating is None and fitting.rating:
        rating = fitting.rating
    changed = fit(SystemRequest(fitting.type, rating=rating, flags=(*fitting.variants, *flags)), catalogue)
    spec = catalogue.spec(fitting.type, changed.variants, {**fitting.settings, "rating": changed.rating})
    return fitting._replace(spec=spec, rating=changed.rating, variants=changed.variants)


def matches(request: SystemRequest, fitting: Fitting, catalogue: Catalogue) -> bool:
    """Say whether a system has all that a request says. What the request leaves out may be anything."""
    if request.type != fitting.type or request.rating not in (None, fitting.rating):
        return False
    wanted = fit(request._replace(rating=fitting.rating or None), catalogue)
    flags = flag_names(catalogue.systems[fitting.type])
    given_keys = {squash(key) for key, _ in request.settings} | {flags[squash(flag)].key for flag in request.flags}
    return (
        (not request.arcs or not fitting.arcs or wanted.arcs == fitting.arcs)
        and request.arc_count in (None, fitting.arc_count)
        and wanted.weak_arcs in ((), fitting.weak_arcs)
        and (fitting.fixed or not wanted.fixed)
        and wanted.turret in (0, fitting.turret)
        and wanted.size in ("", fitting.size)
        and wanted.label in ("", fitting.label)
        and set(wanted.variants).issubset(fitting.variants)
        and all(fitting.settings[key] == value for key, value in wanted.settings.items() if squash(key) in given_keys)
    )


def flags_are_known(request: SystemRequest, catalogue: Catalogue) -> bool:
    """Say whether a request's type has all of its flags."""
    return flag_names(catalogue.systems[request.type]).keys() >= set(request.flags)


def find_rating_fault(fitting: Fitting, catalogue: Catalogue, *, can_fit_several: bool = True) -> str | None:
    """Return why the rules forbid a system's rating, or None if they allow it."""
    rule = rating_rule(catalogue.systems[fitting.type], fitting.variants)
    return find_broken_limit(fitting.type, fitting.rating, rule, can_fit_several=can_fit_several)


def _resolve_rating(request: SystemRequest, entry: "SystemEntry", variants: tuple[str, ...]) -> int:
    """Return the rating that is given, or else the type's default, or 0 for a type that has no rating."""
    type_id, rating, rule = request.type, request.rating, rating_rule(entry, variants)
    if not rule:
        if rating is not None:
            raise refuse("bad-rating", f"`{type_id}` takes no number; for {rating} of them write `{rating}x {type_id}`")
        return 0
    if rating is not None:
        require_costable(type_id, rating, rule)
        return rating
    if "default" in rule:
        return int(rule["default"])
    # In `4 cargo`, the count was probably meant as the rating.
    example = request.number if request.is_number_given and "arcs" not in entry else max(rule.get("min", 1), 2)
    raise refuse("bad-rating", f"`{type_id}` needs its {rule['name']}; write it as `{type_id}-{example}`")


def _resolve_arcs(request: SystemRequest, spec: Spec) -> tuple[Arcs, int]:
    """Return a system's arcs and their number. Either is empty or 0 if neither the request nor the type settles it."""
    arcs, count = arc_rules.clockwise(request.arcs), request.arc_count
    if not spec.arcs:
        implied = _implied_arcs(spec)
        if request.weak_arcs or arcs not in ((), implied) or count not in (None, len(implied)):
            raise refuse("bad-arcs", f"`{request.type}` has no arcs to choose; remove them")
        return (), 0
    if count is not None and not 1 <= count <= 6:
        raise refuse("bad-arcs", f"{count} arcs; a mount has 1 to 6")
    if arcs:
        if count not in (None, len(arcs)):
            raise refuse("bad-arcs", f"it says {count} arcs but names {len(arcs)}; make them agree")
        return arcs, len(arcs)
    if count is None:
        count = spec.arcs[0] if len(spec.arcs) == 1 else 0
    return (arc_rules.STANDARD if count == 6 else ()), count


def _implied_arcs(spec: Spec) -> Arcs:
    """Return the arcs that a player may write, needlessly, for a type that has no choice of them."""
    if spec.point_defence:
        return arc_rules.STANDARD
    return ("F",) if spec.weapon else ()
