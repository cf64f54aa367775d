"""The limits on a system's count and on its rating, which is its one number: a beam's class, a screen's level."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ftsheet.messages.problems import refuse

if TYPE_CHECKING:
    from ftsheet.rules.entries import RatingEntry, SystemEntry

MAX_COUNT = 500
MAX_RATING = 10_000

_MOST_TIMES_THE_LIMIT = 3
"""A rating a little over its limit breaks a rule, but can still be costed. Far over, the formulas make no sense."""


def rating_rule(entry: "SystemEntry", variants: Iterable[str] = ()) -> "RatingEntry":
    """Return the name and limits of a type's rating, which a variant may change. It is empty if the type has none."""
    if "rating" not in entry:
        return {}
    rule = entry["rating"].copy()
    for name in variants:
        rule.update(entry["variants"][name].get("rating", {}))
    return rule


def require_costable(type_id: str, rating: int, rule: "RatingEntry") -> None:
    """Refuse a rating that is so far outside its limits that it has no price."""
    least, most = rule.get("min", 1), rule.get("max", MAX_RATING)
    if not least <= rating <= min(MAX_RATING, _MOST_TIMES_THE_LIMIT * most):
        raise refuse("bad-rating", f"{_cannot_be(type_id, rating, rule)}; make it {least} to {most:,}")


def find_broken_limit(type_id: str, rating: int, rule: "RatingEntry", *, can_fit_several: bool) -> str | None:
    """Return why the rules forbid a rating that can still be costed, or None if they allow it."""
    if rating > rule.get("max", MAX_RATING):
        fault = f"{_cannot_be(type_id, rating, rule)}; make it {rule['max']} or less"
        return f"{fault}, or fit several" if can_fit_several else fault
    if rating % rule.get("step", 1):
        return f"{_cannot_be(type_id, rating, rule)}; make it a multiple of {rule['step']}"
    return None


def _cannot_be(type_id: str, rating: int, rule: "RatingEntry") -> str:
    return f"the {rule['name']} of `{type_id}` cannot be {rating}"
