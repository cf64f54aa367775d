"""A ship of the hardpoint rules, as its file describes it."""

from collections.abc import Mapping
from typing import NamedTuple

from ftsheet.hardpoint.design.terms import ARCS, Arc, Family, ModuleType, Mount, RangeBand, ScreenType, Tag
from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import Place, refuse

SCREEN_ID, AI_CORE_ID = "screen", "ai-core"
"""The ids of the two parts that the rules look for."""


class Weapon(NamedTuple):
    """One mounted weapon. `heat` and `power` are what one shot makes and draws."""

    id: str
    name: str
    type: str
    """One of the weapons that the rules name, or empty."""
    family: Family
    mount: Mount
    hardpoints: int
    scale_minimum: int
    """The least Scale of ship that can mount it properly."""
    arcs: tuple[Arc, ...]
    fixed: bool
    """It fires only straight ahead."""
    range: RangeBand
    """The furthest band that it reaches."""
    damage: int
    small_craft_damage: int | None
    system_damage: int
    heat: int
    power: int
    ammo: int
    """0 for a weapon that the reactor feeds."""
    payload: str
    tags: Mapping[Tag, int]
    """Its family's and its own, each with its figure, or 0."""
    place: Place
    places: Mapping[str, Place]
    """Where each key was written."""

    def place_of(self, key: str) -> Place:
        """Return where a key was written, or where the weapon was if it lacks that key."""
        return self.places.get(key, self.place)

    @property
    def bearing(self) -> str:
        """Its arcs in words."""
        if self.fixed:
            return "fixed forward"
        return "all round" if self.arcs == ARCS else ", ".join(self.arcs)

    @property
    def is_heavy(self) -> bool:
        """Whether its mount is heavy or larger."""
        return self.mount in ("heavy", "capital")

    @property
    def as_part(self) -> "Part":
        """The weapon as something that can take System Damage."""
        return Part(self.id, self.name, self.ammo)


class Screen(NamedTuple):
    """An energy screen. It makes its `heat` each time that it reduces a hit."""

    type: ScreenType
    name: str
    defence: int
    """The Bane dice that it adds to an attack."""
    reduction: int
    """The damage that it takes off a hit."""
    power: int
    heat: int
    slots: int
    place: Place


class Module(NamedTuple):
    """One fitted module or upgrade."""

    id: str
    name: str
    type: ModuleType
    slots: int
    power: int
    heat: int
    shots: int
    """The shots or charges that it holds."""
    place: Place


class Part(NamedTuple):
    """Anything that can take System Damage: a weapon, the screen, a module or a core system."""

    id: str
    name: str
    shots: int = 0


class HardpointShip(NamedTuple):
    """A whole design. Weapons use its `hardpoints`, modules its `module_slots`, and both its `power`."""

    class_name: str
    name: str
    whole: bool
    """False if something that is needed to draw or play it could not be read."""
    scale: int
    """Its size class."""
    hull: int
    armour: int
    handling: int | None
    hardened: int
    """The Bane dice that its electronics add to disruption attacks."""
    hardpoints: int
    largest_mount: Mount | None
    module_slots: int
    power: int
    base_load: int
    heat_threshold: int
    heat_dissipation: int | None
    overheat_at: int
    """The Heat from which firing an Overheat weapon calls for a Trial."""
    weapons: tuple[Weapon, ...]
    screen: Screen | None
    modules: tuple[Module, ...]
    core: tuple[Part, ...]
    """Its built-in systems, such as the reactor."""
    places: Mapping[str, Place]
    """Where each key that could be read was written."""

    @property
    def title(self) -> str:
        """Its own name, or else that of its class."""
        return self.name or self.class_name

    @property
    def parts(self) -> tuple[Part, ...]:
        """Everything that can take System Damage, in the order of the sheet."""
        parts = [weapon.as_part for weapon in self.weapons]
        if self.screen:
            parts.append(Part(SCREEN_ID, self.screen.name))
        parts += [Part(module.id, module.name, module.shots) for module in self.modules]
        return (*parts, *self.core)

    def part(self, typed: str) -> Part:
        """Return the part that a player means by these words. Raises `InputError` if there is none, or several."""
        return _find_part(typed, self.parts, self.title, "system")

    def weapon(self, typed: str) -> Weapon:
        """Return the weapon that a player means by these words. Raises `InputError` if there is none, or several."""
        wanted = _find_part(typed, tuple(weapon.as_part for weapon in self.weapons), self.title, "weapon")
        return next(weapon for weapon in self.weapons if weapon.id == wanted.id)

    def has(self, part_id: str) -> bool:
        """Say whether it has a part with exactly this id."""
        return any(part.id == part_id for part in self.parts)

    def modules_of(self, module_type: ModuleType) -> list[Module]:
        """Return its modules of one type."""
        return [module for module in self.modules if module.type == module_type]


def _find_part(typed: str, parts: tuple[Part, ...], owner: str, noun: str) -> Part:
    """Return the part with this id or name, or the only one with these letters in its name."""
    wanted = squash(typed)
    matches = (
        [part for part in parts if part.id == typed]
        or [part for part in parts if wanted in (squash(part.id), squash(part.name))]
        or [part for part in parts if wanted in part.id.split("-")]
        or [part for part in parts if wanted and wanted in squash(part.name)]
    )
    if len(matches) == 1:
        return matches[0]
    if matches:
        choices = listing((f"`{part.id}`" for part in matches), "or")
        raise refuse("ambiguous", f"{quote(typed)} fits several {noun}s of {owner}; use {choices}")
    fix = suggestion(typed, [part.id for part in parts]) if parts else "add one to its file"
    raise refuse("not-found", f"{owner} has no {noun} {quote(typed)}; {fix}")
