"""Words that the shell split at spaces where the player meant one argument."""

import re
from collections.abc import Sequence

import click

from ftsheet.kinds import PLUGINS
from ftsheet.rules.short_form import is_only_arcs

_ONLY_ONCE = {
    "--dice": "--dice",
    "--target": "--target",
    "--from": "--from",
    "--arc": "--arc",
    "--range": "--range",
    "-r": "--range",
}
_TAKE_A_NUMBER = ("damage", "board", "morale", "bombard", *(plugin.name for plugin in PLUGINS))


def short_forms(words: Sequence[str]) -> tuple[str, ...]:
    """`3 B2`, `3x B2`, `B2 x3` and `B3 FP F` are each one system."""
    joined: list[str] = []
    for word in words:
        follows_count = bool(joined) and re.fullmatch(r"[0-9]+[x×]?|[0-9]+ [x×]", joined[-1], re.IGNORECASE)
        if follows_count or (joined and (is_only_arcs(word) or re.fullmatch(r"[x×][0-9]+", word, re.IGNORECASE))):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return tuple(joined)


def repair_orders(words: Sequence[str]) -> tuple[str, ...]:
    """`firecon 2` is `firecon=2`."""
    joined: list[str] = []
    for word in words:
        if word.isdecimal() and joined and "=" not in joined[-1] and not joined[-1].isdecimal():
            joined[-1] += f"={word}"
        elif joined and is_only_arcs(word.partition("=")[0]):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return tuple(joined)


def with_dice_joined(arguments: list[str]) -> list[str]:
    """`--dice 4 5` and `--dice 4, 5` are two dice. An option that is given twice would lose its first value."""
    options = [_ONLY_ONCE[name] for word in arguments if (name := word.partition("=")[0]) in _ONLY_ONCE]
    twice = next((name for name in options if options.count(name) > 1), None)
    if twice and (arguments[0], twice) != ("track", "--range"):
        raise click.UsageError(f"{twice} is given twice; give it once")
    if "--dice" not in arguments or arguments[0] in _TAKE_A_NUMBER:
        return arguments
    start = end = arguments.index("--dice") + 1
    while end < len(arguments) and re.fullmatch(r"[0-9,]+", arguments[end]):
        end += 1
    # A number before a weapon is its count.
    if end < len(arguments) and not arguments[end].startswith("-"):
        return arguments
    return [*arguments[:start], *[",".join(arguments[start:end])] * (end > start), *arguments[end:]]
