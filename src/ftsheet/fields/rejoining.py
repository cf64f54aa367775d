"""Rejoins words that a shell split at spaces, where the player meant one value."""

from collections.abc import Sequence

from ftsheet.rules.short_form import is_only_arcs

TIMES_SIGNS = ("x", "X", "×", "*")


def continues_short_form(word: str) -> bool:
    """Say whether a word can only be the end of a short form, as `FP` and `x3` can."""
    return is_only_arcs(word) or (word.startswith(TIMES_SIGNS) and word[1:].isdecimal())


def starts_with_marked_count(piece: str) -> bool:
    """Say whether a piece starts as `2x` and `2xB3` do, and not as `2 heavy` does."""
    rest = piece.lstrip("0123456789")
    return rest != piece and rest.removeprefix(" ").startswith(TIMES_SIGNS)


def rejoin_short_forms(words: Sequence[str]) -> list[str]:
    """Make one short form of each of `3 B2`, `3x B2`, `B2 x3` and `B3 FP F`."""
    forms: list[str] = []
    for word in words:
        if forms and (_is_only_a_count(forms[-1]) or continues_short_form(word)):
            forms[-1] += f" {word}"
        else:
            forms.append(word)
    return forms


def _is_only_a_count(text: str) -> bool:
    return text.isdecimal() or (text.endswith(TIMES_SIGNS) and text[:-1].removesuffix(" ").isdecimal())


def rejoin_repair_orders(words: Sequence[str]) -> list[str]:
    """Read `firecon 2` as `firecon=2`, and keep a weapon's arcs with the weapon."""
    orders: list[str] = []
    for word in words:
        if orders and word.isdecimal() and "=" not in orders[-1] and not orders[-1].isdecimal():
            orders[-1] += f"={word}"
        elif orders and is_only_arcs(word.partition("=")[0]):
            orders[-1] += f" {word}"
        else:
            orders.append(word)
    return orders
