"""Writes one wing of fighters, or one squadron of gunboats, as the Ship Builder's item."""

from ftsheet.exchange.shipbuilder.vocabulary import (
    GUNBOAT_PROTECTIONS,
    GUNBOAT_TYPES,
    UNWRITTEN_FLAGS,
    WING_MODS,
    WING_TYPES,
    JsonObject,
)
from ftsheet.exchange.shipbuilder.writer.obstacles import UnsupportedSystemError
from ftsheet.rules.fitting import Fitting


def write_wing(craft: Fitting) -> JsonObject:
    """Return an item of `fighters`, without its id or its hangar."""
    if craft.type != "fighters":
        raise UnsupportedSystemError(f"`{craft.type}` craft")
    flags = set(craft.variants) - UNWRITTEN_FLAGS
    role = flags - set(WING_MODS.values())
    wing_type = next((name for name, words in WING_TYPES.items() if set(words) == role), None)
    if wing_type is None:
        raise UnsupportedSystemError(f"`{' '.join(sorted(role))}` fighters")
    return {"name": "fighters", "type": wing_type, "mods": [mod for mod, flag in WING_MODS.items() if flag in flags]}


def write_squadron(craft: Fitting) -> JsonObject:
    """Return an item of `gunboatSquadrons`, without its id or its rack."""
    boats = [{"type": theirs} for theirs, ours in GUNBOAT_TYPES.items() for _ in range(craft.settings[ours])]
    item: JsonObject = {"boats": boats}
    if "ftl" in craft.variants:
        item["mods"] = ["ftl"]
    if protections := [word for word in GUNBOAT_PROTECTIONS if word in craft.variants]:
        item["protection"] = protections[0]
    if craft.settings["ecm"]:
        item["ecm"] = craft.settings["ecm"]
    return item
