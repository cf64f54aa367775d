"""Finding what a player's words name: a ship of the battle, or boxes and systems on its sheet."""

import re
from collections.abc import Callable, Collection, Mapping

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.plugin_hooks import box_hooks
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks.parts import matches_in_play
from ftsheet.messages.english import listing, quote, squash, squash_to_ascii, suggestion
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

_MOST_LISTED = 8
_COUNTED = re.compile(r"(?:([0-9]{1,15})\s*(?:[x×*]\s*)?)?(.*?)(?:\s*=\s*([0-9]{1,15}))?", re.IGNORECASE | re.DOTALL)
_LOOKS_LIKE_AN_ID = re.compile(r"([0-9]+x)?[a-z-]+(\.[a-z0-9-]+)+")
_BOX_KINDS = {
    **dict.fromkeys(("hull", "structure", "biomass", "strength"), "hull"),
    **dict.fromkeys(("armour", "armor"), "armour"),
    **dict.fromkeys(("void", "voidbox", "voidshield"), "void"),
    **dict.fromkeys(("shieldpoint", "point"), "shield-point"),
    **dict.fromkeys(("ammo", "shot"), "ammo"),
    **dict.fromkeys(("craft", "fighter"), "craft"),
    **{kind: kind for kind in ("endurance", "heat", "hit")},
}
"""The kind of box that each word means."""
_SMALL_CRAFT_KINDS = {"hull": "hit", "craft": "boat"}
_NICKNAMES = {"thrust": "drive", "engine": "drive", "engines": "drive", "core": "power-core"}
_MARKED_IN_ORDER = ("armour", "void", "shield-point")
"""The rules say which track of these kinds is marked first. Among others, the player must choose."""


def find_ship_id(typed: str, entries: Mapping[str, ShipEntry]) -> str:
    """Return the id of the one ship that a text names best: by id, name, a word of its name, class, or a start."""
    if typed in entries:
        return typed
    # Accents are ignored only if no ship is found with them.
    ranks = _rank_ships(typed, entries, squash) or _rank_ships(typed, entries, squash_to_ascii)
    best = min(ranks.values(), default=None)
    found = [entries[key] for key, rank in ranks.items() if rank == best]
    if len(found) == 1:
        return found[0].id
    if found:
        titles = [f"`{entry.id}` ({entry.shown_name})" for entry in found]
        raise refuse("ambiguous", f"{quote(typed)} fits several ships; use {_list_choices(titles)}")
    names = {name: name for entry in entries.values() for name in (entry.class_name, entry.name, entry.id) if name}
    fix = suggestion(typed, names, "`ftsheet game status` lists them")
    raise refuse("not-found", f"the game has no ship {quote(typed)}" + advice(fix))


def split_count(typed: str) -> tuple[int, str]:
    """Split a text into its count and the rest: `3xhull`, `3 hull` and `hull=3` all give 3 and `hull`."""
    match = _COUNTED.fullmatch(typed.strip())
    assert match
    count = int(match[1] or match[3] or 1)
    if not count:
        raise refuse("bad-count", f"{quote(typed)} has a count of 0; make it 1 or more")
    return count, match[2]


def read_box_kind(word: str) -> str | None:
    """Return the kind of box that a word means, in the singular or the plural, or None if it means none."""
    word = squash(word)
    return _BOX_KINDS.get(word) or _BOX_KINDS.get(re.sub("e?s$", "", word))


def find_boxes(typed: str, ship: ShipState, among: Collection[str], described: str, *, last: bool = False) -> list[str]:
    """Return the ids that a text such as `3xhull` or `firecon` names: the first that are `among` some, or the `last`.

    `described` says in a message what those are, such as "left to mark".
    """
    count, word = split_count(typed)
    kind = read_box_kind(word)
    if kind and ship.built.boats:
        kind = _SMALL_CRAFT_KINDS.get(kind, kind)
    found = _boxes_by_id_or_kind(word.lower(), kind, ship)
    if not found:
        count, found = _find_systems(typed, ship, kind)
    usable = [mark for mark in found if mark in among]
    if len(usable) < count:
        name = ship.boxes[found[0]].name if found and "." in word else word
        message = f"{ship.title} has {len(usable) or 'no'} {quote(name)} {described}"
        raise refuse("not-fitted", message + advice("check `game status`"))
    if last:
        usable.reverse()
    if len(usable) > count and kind not in _MARKED_IN_ORDER:
        _require_alike(word, ship, usable)
    return usable[:count]


def _rank_ships(typed: str, entries: Mapping[str, ShipEntry], spell: Callable[[str], str]) -> dict[str, int]:
    """Return how closely a text names each ship that it fits, from 0 for its id to 3 for the start of a name."""
    wanted, ranks = spell(typed), {}
    for key, entry in entries.items():
        own = [spell(entry.id), spell(entry.name)]
        others = [*map(spell, entry.name.split()), spell(entry.class_name)]
        is_start = any(name.startswith(wanted) for name in own + others)
        fits = (wanted == own[0], wanted == own[1], wanted in others, is_start)
        if wanted and any(fits):
            ranks[key] = fits.index(True)
    return ranks


def _boxes_by_id_or_kind(word: str, kind: str | None, ship: ShipState) -> list[str]:
    if word in ship.boxes:
        return [word]
    return list(ship.track(word)) or [mark for mark, box in ship.boxes.items() if box.kind == kind]


def _find_systems(typed: str, ship: ShipState, kind: str | None) -> tuple[int, list[str]]:
    """Return how many systems a short form asks for, and the ids of all that fit it."""
    if plugin := ship.built.design.plugin:
        return 1, [box_hooks(plugin).find_system_id(ship.built.design, typed)]
    catalogue = ship.built.design.catalogue
    systems = {mark: box.fitting for mark, box in ship.boxes.items() if box.fitting}
    if squash(typed) in ("shield", "shields"):
        return 1, [mark for mark, fitting in systems.items() if fitting.spec.shield]
    try:
        request = parse_short_form(_NICKNAMES.get(squash(typed), typed), catalogue)
    except InputError as failure:
        if kind or _LOOKS_LIKE_AN_ID.fullmatch(typed):
            return 1, []
        if failure.problems[0].code != "unknown-system":
            raise
        own = [fitting.type for fitting in systems.values()]
        fix = suggestion(typed, [*own, *_BOX_KINDS], f"`game status FILE {ship.id}` lists what it has")
        raise refuse("not-fitted", f"{ship.title} has no {quote(typed)}" + advice(fix)) from None
    return request.number, [mark for mark, fitting in systems.items() if matches_in_play(request, fitting, catalogue)]


def _require_alike(word: str, ship: ShipState, marks: list[str]) -> None:
    """Refuse a word that leaves a real choice among boxes."""
    examples = {_likeness(ship, mark): mark for mark in reversed(marks)}
    if len(examples) > 1:
        boxes = ship.boxes
        choices = [f"`{boxes[mark].track or mark}` ({boxes[mark].name})" for mark in reversed(examples.values())]
        raise refuse("ambiguous", f"{quote(word)} fits several on {ship.title}; use {_list_choices(choices)}")


def _likeness(ship: ShipState, mark: str) -> str:
    """Return a key that is the same for boxes which it makes no difference to choose between."""
    box = ship.boxes[mark]
    if box.track:
        return box.track
    if box.fitting and (box.fitting.tagged(Tag.DRIVE) or box.kind in ("hold", "power")):
        return box.fitting.type
    has_own_contents = box.fitting and (box.fitting.spec.holds or box.fitting.spec.panel == "magazines")
    return mark if has_own_contents else box.name


def _list_choices(choices: list[str]) -> str:
    if len(choices) > _MOST_LISTED:
        choices = [*choices[:_MOST_LISTED], "another"]
    return listing(choices, "or")
