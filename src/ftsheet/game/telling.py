"""Marks and their changes in a player's words."""

from collections import Counter
from collections.abc import Collection, Iterator

from ftsheet.game.combatant import Combatant
from ftsheet.game.lines import Line
from ftsheet.messages.english import listing, roll_needed

_PLURALS = {"shield point": "shield points", "shot": "shots", "hit": "hits"}


def named(ship: Combatant, marks: Collection[str]) -> list[str]:
    """`3 armour`, `2× Fire control`."""
    counts = Counter((box.name, bool(box.track)) for mark, box in ship.boxes.items() if mark in marks)
    return [
        f"{count} {_plural(name) if count > 1 else name}" if is_track else f"{count}× " * (count > 1) + name
        for (name, is_track), count in counts.items()
    ]


def told(ship: Combatant) -> Iterator[str]:
    """What a command has changed."""
    change, was = ship.change, ship.was.notes
    marked, cleared = set(change.get("mark", ())), set(change.get("clear", ()))
    # A craft that is gone takes its boxes with it.
    marked -= {mark for boat in ship.ship.boats if boat.id in marked for mark in ship.track(f"{boat.id}.hit")}
    icons = {mark for mark, box in ship.boxes.items() if not box.track}
    strength = ship.notes.get("strength_lost", 0) - was.get("strength_lost", 0)
    verbs = {"marks": marked - icons, "loses": marked & icons, "regains": cleared & icons, "clears": cleared - icons}
    parts = [f"{verb} {listing(named(ship, marks))}" for verb, marks in verbs.items() if marks]
    parts += [f"{'loses' if strength > 0 else 'regains'} {abs(strength):,} strength"] * bool(strength)
    parts += [f"is {ship.fate}"] * bool(ship.fate and (marked or strength or "fate" in change.get("notes", ())))
    new = [check for check in ship.listed("checks") if check not in was.get("checks", ())]
    parts += [f"owes {check_name(check)}" for check in new]
    if parts:
        yield f"{ship.title} {'; '.join(parts)}."


def check_name(check: Line) -> str:
    return f"{'a shield' if 'parts' in check else 'a threshold'} check on {roll_needed(check['fails_on'])}"


def _plural(name: str) -> str:
    return next((many + name[len(one) :] for one, many in _PLURALS.items() if name.startswith(f"{one} ")), name)
