"""A ship's `fighters` and `gunboatSquadrons` to a design's `craft`."""

from collections import Counter

from ftsheet.messages.english import listing
from ftsheet.messages.problems import Place, refuse
from ftsheet.shipbuilder.equipment import Equipment
from ftsheet.shipbuilder.fields import Fields, choice, shown
from ftsheet.shipbuilder.reading import Reading, located, merged
from ftsheet.shipbuilder.vocabulary import BOATS, WING_MODS, WINGS
from ftsheet.source.nodes import Node

_NOT_ON_LIGHT_WINGS = ("heavy", "longRange", "ftl")
_MOST_BOATS = 6
_MOST_GROUPS = 250


def read_craft(ship: Fields, equipment: Equipment, reading: Reading) -> list[Node]:
    taken: set[Fields] = set()

    def berth(craft: Fields, key: str, name: str) -> Fields | None:
        craft.node("id")
        if (link := craft.node(key)) is None or link.value == "":
            return None
        if (found := equipment.linked(key, link, name)) in taken:
            raise refuse("bad-link", f"{key} {shown(link)} is already taken; give each its own", link.place)
        taken.add(found)
        return found

    wings: dict[tuple[str, ...], list[Place]] = {}
    for node in ship.items("fighters", _MOST_GROUPS):
        with reading.attempt():
            wing = reading.fields(node, "a wing")
            wings.setdefault(_wing(wing, berth(wing, "hangar", "hangar"), reading), []).append(wing.place)
    squadrons = []
    for node in ship.items("gunboatSquadrons", _MOST_GROUPS):
        with reading.attempt():
            squadron = reading.fields(node, "a squadron")
            squadrons.append((_squadron(squadron, berth(squadron, "rack", "gunboatRack"), reading), squadron.place))
    return [_entry(flags, places) for flags, places in wings.items()] + merged(squadrons)


def _entry(flags: tuple[str, ...], places: list[Place]) -> Node:
    count = {"count": len(places)} if len(places) > 1 else {}
    return located({"fighters": list(flags) if len(flags) > 1 else flags[0], **count}, places[0])


def _wing(wing: Fields, hangar: Fields | None, reading: Reading) -> tuple[str, ...]:
    wing.node("name")
    role = WINGS[wing.choice("type", WINGS)]
    mods = {choice("mods", mod, WING_MODS) for mod in wing.items("mods")}
    if "light" in role and (barred := [mod for mod in _NOT_ON_LIGHT_WINGS if mod in mods]):
        message = f"a light wing cannot be {listing((f'`{mod}`' for mod in barred), 'or')}"
        reading.warn("left-out", f"{message}; as in the builder, that is left out", wing.place_of("mods"))
        mods -= set(barred)
    if hangar and hangar.truth("isRack") and "robot" not in mods:
        reading.warn("unlinked", "a rack takes only robots, so this wing needs a hangar", wing.place_of("hangar"))
    return (*(flag for mod, flag in WING_MODS.items() if mod in mods), *role) or ("standard",)


def _squadron(squadron: Fields, rack: Fields | None, reading: Reading) -> str:
    boats: Counter[str] = Counter()
    for node in squadron.items("boats", _MOST_BOATS):
        boat = reading.fields(node, "a gunboat")
        boat.node("id")
        boats[boat.choice("type", BOATS)] += 1
    if not boats:
        raise refuse("bad-craft", "this squadron has no `boats`; add some, or remove it", squadron.place)
    mods = {choice("mods", mod, ["ftl"]) for mod in squadron.items("mods")}
    if mods and rack:
        reading.warn("unlinked", "FTL gunboats cannot use a rack, so theirs is left empty", squadron.place_of("rack"))
    protection = squadron.choice("protection", ("none", "heavy", "screened"), "none")
    ecm = squadron.whole("ecm", 0, 3, default=0)
    words = [f"{ours}={boats[theirs]}" for theirs, ours in BOATS.items() if boats[theirs]]
    return " ".join(["gunboats", *words, *[protection] * (protection != "none"), *mods, *[f"ecm={ecm}"] * bool(ecm)])
