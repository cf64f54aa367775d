"""A system as a design or a command names it, checked against its catalogue entry."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ftsheet.messages.english import listing, quote, singular, squash, suggestion
from ftsheet.messages.problems import Place, refuse
from ftsheet.rules import arcs as arc_rules
from ftsheet.rules.arcs import Arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import RatingEntry, SettingEntry, SystemEntry
from ftsheet.rules.formula import Number, evaluate_whole
from ftsheet.rules.spec import Spec, fill
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import PointDefenceRule, WeaponRule

MAX_COUNT = 500
MAX_RATING = 10_000

_SIZES = {"mini": "mini", "miniaturised": "mini", "miniaturized": "mini", "maxi": "maxi", "maximalised": "maxi"}
_SIZES |= {"maximalized": "maxi"}
_NO_WEAPON = WeaponRule()
_NO_POINT_DEFENCE = PointDefenceRule()


class SystemRequest(NamedTuple):
    """What a short form or a mapping says, before the catalogue has judged it."""

    type: str
    number: int = 1
    rating: int | None = None
    arcs: Arcs = ()
    arc_count: int | None = None
    weak_arcs: Arcs = ()
    flags: tuple[str, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()
    counted: bool = False
    """The number was given, and is not just the default."""


class Fitting(NamedTuple):
    """Some number of like systems."""

    type: str
    spec: Spec
    number: int
    rating: int
    """0 for a type that has none."""
    arcs: Arcs
    """Empty if the type has none, or if they were not given."""
    arc_count: int
    weak_arcs: Arcs
    fixed: bool
    size: str
    variants: tuple[str, ...]
    settings: Mapping[str, int]
    """A choice among words is held as its place in the list, from 0, so that formulas can use it."""
    label: str
    place: Place | None
    turret: int = 0
    """The turret that it is in, counted from 1."""
    facts: Mapping[str, Number] = {}
    ids: tuple[str, ...] = ()
    """In a battle that is kept, the units that it stands for."""

    @property
    def values(self) -> dict[str, Number]:
        """The names that its formulas may use, apart from the ship's mass."""
        own = {**self.settings, "rating": self.rating, "arcs": self.arc_count}
        return {**dict.fromkeys(self.spec.facts, 0), **self.facts, **own} if self.spec.facts or self.facts else {**own}

    @property
    def capacity(self) -> int:
        return evaluate_whole(self.spec.capacity, self.values)

    @property
    def as_weapon(self) -> WeaponRule:
        """How it fires at ships. If it is no weapon, every field is the default."""
        return self.spec.weapon or _NO_WEAPON

    @property
    def as_point_defence(self) -> PointDefenceRule:
        """How it fires at fighters and ordnance. If it cannot, the rule has no tables."""
        return self.spec.point_defence or _NO_POINT_DEFENCE

    def altered(self, rule: WeaponRule) -> "Fitting":
        """Return the same weapon under a rule that circumstance has changed."""
        return self._replace(spec=self.spec._replace(weapon=rule))

    def __hash__(self) -> int:
        """Hash just the fields that tell most fittings apart, which is quick. Equality still compares them all."""
        return hash((self.type, self.number, self.rating, self.arcs, self.variants, self.ids, self.place))

    @property
    def name(self) -> str:
        """What the rules call it: `Class-2 beam`."""
        name = singular(fill(self.spec.name, self.values))
        return f"{name} ({self.size})" if self.size else name

    @property
    def bearing(self) -> str:
        """Its arcs as a short form gives them, or nothing if it has no choice."""
        if self.spec.arcs == (6,) and len(self.arcs) == 6:
            return ""
        weak = ["weak", *self.weak_arcs] if self.weak_arcs else []
        return " ".join([arc_rules.spelt(self.arcs), *["fixed"] * self.fixed, *weak]).strip()

    @property
    def is_broadside(self) -> bool:
        return bool(self.arcs) and self.arcs[0] in arc_rules.BROADSIDE

    def tagged(self, tag: Tag) -> bool:
        return tag in self.spec.tags


def fit(request: SystemRequest, catalogue: Catalogue, place: Place | None = None) -> Fitting:
    entry = catalogue.systems[request.type]
    if not 1 <= request.number <= MAX_COUNT:
        raise refuse("bad-count", f"a count of {request.number} for `{request.type}`; make it 1 to {MAX_COUNT}")
    chosen = _Choices(request.type, entry)
    for flag in request.flags:
        chosen.add_flag(flag)
    for key, value in request.settings:
        chosen.add_setting(key, value)
    variants, settings = chosen.variants(), chosen.settings()
    rating = _rating(request, entry, rating_rule(entry, variants))
    spec = catalogue.spec(request.type, variants, {**settings, "rating": rating})
    arcs, arc_count = _arcs(request, spec)
    fixed = "mount" in chosen.given
    if fixed and not spec.arcs:
        raise refuse("bad-arcs", f"`{request.type}` has no arcs, so it cannot be a fixed mount; remove `fixed`")
    size, label = chosen.given.get("size", ""), chosen.given.get("label", "")
    weak = arc_rules.clockwise(request.weak_arcs)
    mounting = (arcs, arc_count, weak, fixed, size)
    turret = chosen.given.get("turret", 0)
    return Fitting(request.type, spec, request.number, rating, *mounting, variants, settings, label, place, turret)


def refit(fitting: Fitting, catalogue: Catalogue, *, rating: int | None = None, flags: tuple[str, ...] = ()) -> Fitting:
    """The same system at another rating, or with further variants: a weak arc's class, a pulser's setting."""
    request = SystemRequest(fitting.type, rating=(fitting.rating or None) if rating is None else rating)
    changed = fit(request._replace(flags=(*fitting.variants, *flags)), catalogue)
    spec = catalogue.spec(fitting.type, changed.variants, {**fitting.settings, "rating": changed.rating})
    return fitting._replace(spec=spec, rating=changed.rating, variants=changed.variants)


def matches(request: SystemRequest, fitting: Fitting, catalogue: Catalogue) -> bool:
    """Whether a system has all that a short form says. What the short form leaves out may be anything."""
    if request.type != fitting.type or request.rating not in (None, fitting.rating):
        return False
    wanted = fit(request._replace(rating=fitting.rating or None), catalogue)
    flags = flag_names(catalogue.systems[fitting.type])
    named = {squash(key) for key, _ in request.settings} | {flags[squash(flag)][0] for flag in request.flags}
    return (
        (not request.arcs or not fitting.arcs or wanted.arcs == fitting.arcs)
        and request.arc_count in (None, fitting.arc_count)
        and wanted.weak_arcs in ((), fitting.weak_arcs)
        and wanted.fixed <= fitting.fixed
        and wanted.turret in (0, fitting.turret)
        and wanted.size in ("", fitting.size)
        and wanted.label in ("", fitting.label)
        and set(wanted.variants) <= set(fitting.variants)
        and all(fitting.settings[key] == value for key, value in wanted.settings.items() if squash(key) in named)
    )


def flag_names(entry: SystemEntry) -> dict[str, tuple[str, str]]:
    """Each word that is a flag for a type, squashed, with the key and the value that it stands for."""
    flags = {word: ("size", size) for word, size in _SIZES.items()} | {"fixed": ("mount", "fixed")}
    for key, setting in entry.get("settings", {}).items():
        flags |= {squash(choice): (key, choice) for choice in setting.get("choices", ())}
    for name, variant in entry.get("variants", {}).items():
        flags |= {squash(word): ("variant", name) for word in (name, *variant.get("aliases", ()))}
    return flags


def rating_rule(entry: SystemEntry, variants: Iterable[str] = ()) -> RatingEntry:
    """The name and limits of a type's number, which a variant may change. Empty if it has none."""
    if "rating" not in entry:
        return {}
    rule = entry["rating"].copy()
    for name in variants:
        rule.update(entry["variants"][name].get("rating", {}))
    return rule


def _rating(request: SystemRequest, entry: SystemEntry, rule: RatingEntry) -> int:
    name, rating = request.type, request.rating
    if not rule:
        if rating is not None:
            raise refuse("bad-rating", f"`{name}` takes no number; for {rating} of them write `{rating}x {name}`")
        return 0
    least = rule.get("min", 1)
    if rating is None:
        if "default" not in rule:
            example = request.number if request.counted and "arcs" not in entry else max(least, 2)
            raise refuse("bad-rating", f"`{name}` needs its {rule['name']}; write it as `{name}-{example}`")
        return int(rule["default"])
    # A little over the limit is a broken rule, and can still be costed. Far over, the formulas make no sense.
    if not least <= rating <= min(MAX_RATING, 3 * rule.get("max", MAX_RATING)):
        most = rule.get("max", MAX_RATING)
        raise refuse("bad-rating", f"the {rule['name']} of `{name}` cannot be {rating}; make it {least} to {most:,}")
    return rating


def rating_fault(fitting: Fitting, catalogue: Catalogue, *, can_fit_several: bool = True) -> str | None:
    """Why the rules forbid a rating that can still be costed."""
    rule = rating_rule(catalogue.systems[fitting.type], fitting.variants)
    said = f"the {rule.get('name')} of `{fitting.type}` cannot be {fitting.rating}"
    if fitting.rating > rule.get("max", MAX_RATING):
        fault = f"{said}; make it {rule['max']} or less"
        return f"{fault}, or fit several" if can_fit_several else fault
    if fitting.rating % rule.get("step", 1):
        return f"{said}; make it a multiple of {rule['step']}"
    return None


def _arcs(request: SystemRequest, spec: Spec) -> tuple[Arcs, int]:
    arcs, count = arc_rules.clockwise(request.arcs), request.arc_count
    if not spec.arcs:
        implied = arc_rules.clockwise(arc_rules.STANDARD) if spec.point_defence else ("F",) if spec.weapon else ()
        if request.weak_arcs or arcs not in ((), implied) or count not in (None, len(implied)):
            raise refuse("bad-arcs", f"`{request.type}` has no arcs to choose; remove them")
        return (), 0
    if count is not None and not 1 <= count <= 6:
        raise refuse("bad-arcs", f"{count} arcs; a mount has 1 to 6")
    if arcs and count not in (None, len(arcs)):
        raise refuse("bad-arcs", f"it says {count} arcs but names {len(arcs)}; make them agree")
    count = len(arcs) or count or (spec.arcs[0] if len(spec.arcs) == 1 else 0)
    return arcs or (arc_rules.STANDARD if count == 6 else ()), count


class _Choices:
    """The flags and settings of one system, gathered and checked."""

    def __init__(self, type_id: str, entry: SystemEntry) -> None:
        self._type = type_id
        self._variants = entry.get("variants", {})
        self._settings = entry.get("settings", {})
        self._flags = flag_names(entry)
        self._picked: set[str] = set()
        self.given: dict[str, Any] = {}

    def add_flag(self, word: str) -> None:
        if squash(word) not in self._flags:
            known = {flag: value for flag, (_, value) in self._flags.items()}
            raise refuse("unknown-flag", f"{quote(word)} is not a flag of `{self._type}`; {suggestion(word, known)}")
        key, value = self._flags[squash(word)]
        if key == "variant":
            self._picked.add(value)
        else:
            self._set(key, value)

    def add_setting(self, typed: str, value: str) -> None:
        keys = ("variant", "size", "mount", "label", "turret", *self._settings)
        key = next((key for key in keys if squash(key) == squash(typed)), None)
        if key is None:
            fix = suggestion(typed, (*keys, "count", "rating", "arcs", "weak_arcs"))
            raise refuse("unknown-key", f"`{self._type}` has no {quote(typed)}; {fix}")
        if key == "label":
            self._set(key, " ".join(value.split()))
        elif key == "turret" or (key in self._settings and "choices" not in self._settings[key]):
            self._set(key, self._number(key, value))
        elif self._flags.get(squash(value), ("", ""))[0] == key:
            self.add_flag(value)
        elif squash(value) not in ("standard", "normal"):
            known = {flag: choice for flag, (owner, choice) in self._flags.items() if owner == key}
            fix = suggestion(value, known) if known else "it has none"
            raise refuse("bad-value", f"{quote(value)} is not a {key} of `{self._type}`; {fix}")

    def variants(self) -> tuple[str, ...]:
        picked = tuple(name for name in self._variants if name in self._picked)
        for group in {self._variants[name].get("group") for name in picked} - {None}:
            rivals = [f"`{name}`" for name in picked if self._variants[name].get("group") == group]
            if len(rivals) > 1:
                raise _conflict(rivals)
        for name in picked:
            if rival := next((other for other in self._variants[name].get("excludes", ()) if other in picked), None):
                raise _conflict([f"`{name}`", f"`{rival}`"])
        return picked

    def settings(self) -> dict[str, int]:
        numbers = {}
        for key, setting in self._settings.items():
            value = self.given.get(key, setting["default"])
            numbers[key] = setting["choices"].index(value) if "choices" in setting else value
        return numbers

    def _number(self, key: str, value: str) -> int:
        limits = self._settings.get(key, SettingEntry(default=0, min=1, max=MAX_COUNT))
        least, most = limits.get("min", 0), limits.get("max", MAX_RATING)
        digits = value.removesuffix(".0")
        if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
            raise refuse("bad-value", f"`{key}` cannot be {quote(value)}; make it a whole number, {least} to {most:,}")
        return int(digits)

    def _set(self, key: str, value: object) -> None:
        if self.given.setdefault(key, value) != value:
            raise _conflict([quote(self.given[key]), quote(value)])


def _conflict(rivals: Iterable[str]) -> Exception:
    return refuse("conflict", f"{listing(rivals)} exclude each other; keep one")
