"""From what a player types to a ship of the game, and to boxes and systems on its sheet."""

import re
from collections.abc import Collection, Mapping

from ftsheet.combat.checks.threshold import answers_to
from ftsheet.game.combatant import Combatant
from ftsheet.game.lines import Line
from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

_MOST_LISTED = 8
_COUNTED = re.compile(r"(?:([0-9]{1,15})\s*(?:[x×*]\s*)?)?(.*?)(?:\s*=\s*([0-9]{1,15}))?", re.IGNORECASE | re.DOTALL)
_KINDS = {
    **dict.fromkeys(("hull", "structure", "biomass", "strength"), "hull"),
    **dict.fromkeys(("armour", "armor"), "armour"),
    **dict.fromkeys(("void", "voidbox", "voidshield"), "void"),
    **dict.fromkeys(("shieldpoint", "point"), "shield-point"),
    **dict.fromkeys(("ammo", "shot"), "ammo"),
    **dict.fromkeys(("craft", "fighter"), "craft"),
    **{kind: kind for kind in ("endurance", "heat", "hit")},
}
_NICKNAMES = {"thrust": "drive", "engine": "drive", "engines": "drive", "core": "power-core"}
_IN_ORDER = ("armour", "void", "shield-point")
"""The rules say which of these tracks is marked first. Among others, the player must choose."""


def ship_named(typed: str, ships: Mapping[str, Line]) -> str:
    """By its id or name; else by the start of one of those, of a word in its name, or of its class."""
    if typed in ships:
        return typed
    ranks = {key: rank for key, entry in ships.items() if (rank := _rank(squash(typed), key, entry))}
    best = min(ranks.values(), default=None)
    found = [key for key, rank in ranks.items() if rank == best]
    if len(found) == 1:
        return found[0]
    if found:
        titles = [f"`{key}` ({ships[key].get('name') or ships[key]['class']})" for key in found]
        raise refuse("ambiguous", f"{quote(typed)} fits several ships; use {_some(titles)}")
    names = {name: name for key, entry in ships.items() for name in (entry["class"], entry.get("name"), key) if name}
    fix = suggestion(typed, names, "`ftsheet game status` lists them")
    raise refuse("not-found", f"the game has no ship {quote(typed)}; {fix}")


def counted_words(typed: str) -> tuple[int, str]:
    """`3xhull`, `3 hull` and `hull=3` are all three of `hull`."""
    match = _COUNTED.fullmatch(typed.strip())
    assert match
    count = int(match[1] or match[3] or 1)
    if not count:
        raise refuse("bad-count", f"{quote(typed)} has a count of 0; make it 1 or more")
    return count, match[2]


def kind_named(word: str) -> str | None:
    return next((_KINDS[w] for w in (squash(word), re.sub("e?s$", "", squash(word))) if w in _KINDS), None)


def boxes_named(typed: str, ship: Combatant, among: Collection[str], state: str, *, last: bool = False) -> list[str]:
    """The first ids `among` some that a text stands for, or the `last`. `state` describes those, for messages."""
    count, word = counted_words(typed)
    boxes, kind = ship.boxes, kind_named(word)
    kind = {"hull": "hit", "craft": "boat"}.get(kind or "", kind) if ship.ship.boats else kind
    found = [word.lower()] if word.lower() in boxes else ship.track(word.lower()) if word else []
    found = found or [mark for mark, box in boxes.items() if kind and box.kind == kind]
    if not found:
        count, found = _systems_named(typed, ship, kind)
    usable = [mark for mark in found if mark in among]
    if len(usable) < count:
        raise refuse("not-fitted", f"{ship.title} has {len(usable) or 'no'} {quote(word)} {state}; check `game status`")
    if last:
        usable.reverse()
    tracks = {boxes[mark].track or _likeness(ship, mark): mark for mark in reversed(usable)}
    if len(tracks) > 1 and len(usable) > count and kind not in _IN_ORDER:
        choices = [f"`{boxes[mark].track or mark}` ({boxes[mark].name})" for mark in reversed(tracks.values())]
        raise refuse("ambiguous", f"{quote(word)} fits several on {ship.title}; use {_some(choices)}")
    return usable[:count]


def _rank(wanted: str, key: str, entry: Line) -> int | None:
    """How closely a squashed text names a ship, from 1 for its id. None if it does not."""
    name = entry.get("name", "")
    own = [squash(key), squash(name)]
    others = [*map(squash, name.split()), squash(entry["class"])]
    fits = (wanted == own[0], wanted == own[1], wanted in others, any(n.startswith(wanted) for n in own + others))
    return fits.index(True) + 1 if wanted and any(fits) else None


def _systems_named(typed: str, ship: Combatant, kind: str | None) -> tuple[int, list[str]]:
    if ship.ship.design.hardpoint:
        return 1, [ship.ship.design.hardpoint.part(typed).id]
    catalogue = ship.ship.design.catalogue
    systems = {mark: box.fitting for mark, box in ship.boxes.items() if box.fitting}
    if squash(typed) in ("shield", "shields"):
        return 1, [mark for mark, fitting in systems.items() if fitting.spec.shield]
    try:
        request = parse_short_form(_NICKNAMES.get(squash(typed), typed), catalogue)
    except InputError as failure:
        if kind or re.fullmatch(r"([0-9]+x)?[a-z-]+(\.[a-z0-9-]+)+", typed):
            return 1, []
        if failure.problems[0].code != "unknown-system":
            raise
        own = [fitting.type for fitting in systems.values()]
        fix = suggestion(typed, [*own, *_KINDS], f"`game status FILE {ship.id}` lists what it has")
        raise refuse("not-fitted", f"{ship.title} has no {quote(typed)}; {fix}") from None
    return request.number, [mark for mark, fitting in systems.items() if answers_to(request, fitting, catalogue)]


def _likeness(ship: Combatant, mark: str) -> str:
    """Systems that it makes no odds to choose between. Those with tracks of their own are each unlike the rest."""
    box = ship.boxes[mark]
    if box.fitting and (box.fitting.tagged(Tag.DRIVE) or box.kind in ("hold", "power")):
        return box.fitting.type
    return mark if box.fitting and (box.fitting.spec.holds or box.fitting.spec.panel == "magazines") else box.name


def _some(choices: list[str]) -> str:
    return listing(choices[:_MOST_LISTED] + ["another"] * (len(choices) > _MOST_LISTED), "or")
