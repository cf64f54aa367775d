"""Reads a ship's `fighters` and `gunboatSquadrons` as a design's `craft`."""

from collections import Counter

from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader, describe_value, parse_choice
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.reader.equipment import Equipment
from ftsheet.exchange.shipbuilder.reader.short_forms import ShortForm, merge_short_forms
from ftsheet.exchange.shipbuilder.vocabulary import GUNBOAT_PROTECTIONS, GUNBOAT_TYPES, WING_MODS, WING_TYPES
from ftsheet.messages.english import listing
from ftsheet.messages.problems import Place, refuse
from ftsheet.source.nodes import Node, to_node

_NOT_ON_LIGHT_WINGS = ("heavy", "longRange", "ftl")
_MOST_BOATS = 6
_MOST_GROUPS = 250
_MOST_ECM = 3


def read_craft(ship: ObjectReader, equipment: Equipment, log: ReadLog) -> list[Node]:
    """Return the entries of `craft`: the fighter wings and then the gunboat squadrons, with like ones counted."""
    taken: set[ObjectReader] = set()

    def claim_berth(craft: ObjectReader, key: str, item_name: str) -> ObjectReader | None:
        """Return the hangar or rack that `key` links to, if any. Each holds one group of craft."""
        craft.ignore("id")
        link = craft.read_link(key)
        if link is None:
            return None
        berth = equipment.follow_link(key, link, item_name)
        if berth in taken:
            raise refuse("bad-link", f"{key} {describe_value(link)} is already taken; give each its own", link.place)
        taken.add(berth)
        return berth

    wings: dict[tuple[str, ...], list[Place]] = {}
    for node in ship.read_list("fighters", _MOST_GROUPS):
        with log.catching_errors():
            wing = log.open_object(node, "a wing")
            flags = _read_wing_flags(wing, claim_berth(wing, "hangar", "hangar"), log)
            wings.setdefault(flags, []).append(wing.place)
    squadrons = []
    for node in ship.read_list("gunboatSquadrons", _MOST_GROUPS):
        with log.catching_errors():
            squadron = log.open_object(node, "a squadron")
            squadrons.append(_read_squadron(squadron, claim_berth(squadron, "rack", "gunboatRack"), log))
    return [_write_wings_entry(flags, places) for flags, places in wings.items()] + merge_short_forms(squadrons)


def _write_wings_entry(flags: tuple[str, ...], places: list[Place]) -> Node:
    entry: dict[str, object] = {"fighters": list(flags) if len(flags) > 1 else flags[0]}
    if len(places) > 1:
        entry["count"] = len(places)
    return to_node(entry, places[0])


def _read_wing_flags(wing: ObjectReader, hangar: ObjectReader | None, log: ReadLog) -> tuple[str, ...]:
    wing.ignore("name")
    role = WING_TYPES[wing.read_choice("type", WING_TYPES)]
    mods = {parse_choice("mods", mod, WING_MODS) for mod in wing.read_list("mods")}
    barred = [mod for mod in _NOT_ON_LIGHT_WINGS if mod in mods]
    if "light" in role and barred:
        message = f"a light wing cannot be {listing((f'`{mod}`' for mod in barred), 'or')}"
        log.warn("left-out", f"{message}; as in the builder, that is left out", wing.place_of("mods"))
        mods -= set(barred)
    if hangar and hangar.read_boolean("isRack") and "robot" not in mods:
        log.warn("unlinked", "a rack takes only robots, so this wing needs a hangar", wing.place_of("hangar"))
    mod_flags = [flag for mod, flag in WING_MODS.items() if mod in mods]
    return (*mod_flags, *role) or ("standard",)


def _read_squadron(squadron: ObjectReader, rack: ObjectReader | None, log: ReadLog) -> ShortForm:
    boats: Counter[str] = Counter()
    for node in squadron.read_list("boats", _MOST_BOATS):
        boat = log.open_object(node, "a gunboat")
        boat.ignore("id")
        boats[boat.read_choice("type", GUNBOAT_TYPES)] += 1
    if not boats:
        raise refuse("bad-craft", "this squadron has no `boats`; add some, or remove it", squadron.place)
    mods = {parse_choice("mods", mod, ["ftl"]) for mod in squadron.read_list("mods")}
    if mods and rack:
        log.warn("unlinked", "FTL gunboats cannot use a rack, so theirs is left empty", squadron.place_of("rack"))
    protection = squadron.read_choice("protection", ("none", *GUNBOAT_PROTECTIONS), "none")
    ecm = squadron.read_integer("ecm", 0, _MOST_ECM, default=0)

    words = ["gunboats", *(f"{ours}={boats[theirs]}" for theirs, ours in GUNBOAT_TYPES.items() if boats[theirs])]
    if protection != "none":
        words.append(protection)
    words += mods
    if ecm:
        words.append(f"ecm={ecm}")
    return ShortForm(" ".join(words), squadron.place)
