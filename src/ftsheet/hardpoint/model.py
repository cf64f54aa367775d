"""A ship of the hardpoint rules, as its file describes it."""

from collections.abc import Mapping
from typing import NamedTuple

from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import Place, refuse

MOUNTS = ("light", "standard", "heavy", "capital")
RANGES = ("engaged", "short", "medium", "long", "extreme")
ARCS = ("forward", "starboard", "aft", "port")
SCREEN, AI_CORE = "screen", "ai-core"


class Weapon(NamedTuple):
    id: str
    name: str
    type: str
    """One of the weapons that the rules name, or empty."""
    family: str
    mount: str
    hardpoints: int
    scale_minimum: int
    arcs: tuple[str, ...]
    fixed: bool
    range: str
    damage: int
    small_craft_damage: int | None
    system_damage: int
    heat: int
    power: int
    ammo: int
    """0 for a weapon that the reactor feeds."""
    payload: str
    tags: Mapping[str, int]
    """Its family's and its own, each with its figure, or 0."""
    places: Mapping[str, Place]
    """Where each key was written; under the empty key, where the weapon was."""

    @property
    def bearing(self) -> str:
        return "fixed forward" if self.fixed else "all round" if self.arcs == ARCS else ", ".join(self.arcs)

    @property
    def is_heavy(self) -> bool:
        return self.mount in ("heavy", "capital")


class Screen(NamedTuple):
    type: str
    name: str
    defence: int
    reduction: int
    power: int
    heat: int
    slots: int
    place: Place


class Module(NamedTuple):
    id: str
    name: str
    type: str
    slots: int
    power: int
    heat: int
    rounds: int
    place: Place


class Part(NamedTuple):
    """Anything that can take System Damage: a weapon, the screen, a module or a core system."""

    id: str
    name: str
    rounds: int = 0


class HardpointShip(NamedTuple):
    class_name: str
    name: str
    whole: bool
    """False if something that is needed to draw or play it could not be read."""
    scale: int
    hull: int
    armour: int
    handling: int | None
    hardened: int
    hardpoints: int
    largest_mount: str
    module_slots: int
    power: int
    base_load: int
    heat_threshold: int
    heat_dissipation: int | None
    overheat_at: int
    weapons: tuple[Weapon, ...]
    screen: Screen | None
    modules: tuple[Module, ...]
    core: tuple[Part, ...]
    places: Mapping[str, Place]
    """Where each key that could be read was written; under the empty key, where the ship was."""

    @property
    def title(self) -> str:
        return self.name or self.class_name

    @property
    def parts(self) -> tuple[Part, ...]:
        return (
            *(Part(weapon.id, weapon.name, weapon.ammo) for weapon in self.weapons),
            *([Part(SCREEN, self.screen.name)] if self.screen else []),
            *(Part(module.id, module.name, module.rounds) for module in self.modules),
            *self.core,
        )

    def part(self, typed: str) -> Part:
        return _named(typed, self.parts, self.title, "system")

    def weapon(self, typed: str) -> Weapon:
        wanted = _named(typed, self.parts[: len(self.weapons)], self.title, "weapon")
        return next(weapon for weapon in self.weapons if weapon.id == wanted.id)

    def has(self, part_id: str) -> bool:
        return any(part.id == part_id for part in self.parts)

    def modules_of(self, module_type: str) -> list[Module]:
        return [module for module in self.modules if module.type == module_type]


def _named(typed: str, parts: tuple[Part, ...], owner: str, noun: str) -> Part:
    """The part with this id or name, or the only one with these letters in its name."""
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
