"""Slips that a player makes when typing at the table, which click would take without a word."""

import re

import click

from ftsheet.fields.kinds import CountOrName, Several, Whole
from ftsheet.procedures.calling import parameters_for
from ftsheet.procedures.registry import AnyProcedure

_ONLY_ONCE = ("--dice", "--target", "--from", "--arc", "--range")


def refuse_repeats(words: list[str], procedure: AnyProcedure | None) -> None:
    """Raise a usage error for an option that is given twice, and would so lose its first value."""
    parameters = parameters_for(procedure) if procedure else []
    repeatable = [f"--{each.name}" for each in parameters if isinstance(each.field.kind, Several)]
    flags = ["--range" if word == "-r" else word.partition("=")[0] for word in words]
    for flag in _ONLY_ONCE:
        if flags.count(flag) > 1 and flag not in repeatable:
            raise click.UsageError(f"{flag} is given twice; give it once")


def with_dice_joined(words: list[str], procedure: AnyProcedure) -> list[str]:
    """The words with `--dice 4 5` or `--dice 4, 5` read as two dice, where the numbers can mean nothing else."""
    if "--dice" not in words or _takes_a_number(procedure):
        return words
    start = end = words.index("--dice") + 1
    while end < len(words) and re.fullmatch(r"[0-9,]+", words[end]):
        end += 1
    # A number before a weapon is its count.
    is_before_weapon = end < len(words) and not words[end].startswith("-")
    if is_before_weapon or end == start:
        return words
    return [*words[:start], ",".join(words[start:end]), *words[end:]]


def _takes_a_number(procedure: AnyProcedure) -> bool:
    arguments = (each for each in parameters_for(procedure) if each.field.is_argument)
    return any(isinstance(each.field.kind, (Whole, CountOrName)) for each in arguments)
