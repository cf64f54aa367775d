"""Slips that a player makes when typing at the table, which click would take without a word."""

import re
from itertools import takewhile

import click

from ftsheet.cli.console import report
from ftsheet.fields.kinds import CountOrName, Several, SignedWords, Switch, Whole, Wholes
from ftsheet.fields.rejoining import continues_short_form
from ftsheet.flags import flag_for
from ftsheet.messages.english import quote
from ftsheet.messages.problems import warning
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


def mend_slips(words: list[str], procedure: AnyProcedure) -> list[str]:
    """Return the words with `--dice 4 5` read as one list, where the numbers can mean nothing else.

    Where a word after an option's value may be more of that value or an argument, print a warning.
    """
    options = [each for each in parameters_for(procedure) if not each.field.is_argument]
    fields = {flag_for(name): each.field for each in options for name in each.names}
    # Click reads `-r` only after it has looked, slowly, for long flags to suggest in its place.
    long_flags = {f"-{name}": flag_for(each.name) for each in options for name in each.names if len(name) == 1}
    mended, left = [], list(words)
    takes_signs = _takes_signed_words(procedure)
    while left:
        if takes_signs and re.match(r"-[0-9 ,:]", left[0]):
            # Click takes any word that starts with a dash for an option.
            left[0] = f" {left[0]}"
        left[0] = long_flags.get(left[0], left[0])
        flag, equals, value = left[0].partition("=")
        field = fields.get(flag)
        if field is None or isinstance(field.kind, Switch) or not (equals or left[1:]):
            mended.append(left.pop(0))
            continue
        value, left = (value, left[1:]) if equals else (left[1], left[2:])
        if isinstance(field.kind, Wholes) and not _takes_a_number(procedure):
            value, left = _join_numbers(flag, value, left)
        elif field.suggests == "systems" and left and _may_continue_short_form(value, left[0]):
            _warn_of_stray_word(flag, left[0], f'"{value} {left[0]}"')
        mended += [flag, value]
    return mended


def _join_numbers(flag: str, value: str, later: list[str]) -> tuple[str, list[str]]:
    """Return an option's list of numbers, with those that follow it unless a weapon does; and the words left."""
    numbers = list(takewhile(re.compile(r"[0-9,]+").fullmatch, later))
    rest = later[len(numbers) :]
    joined = ",".join(word.strip(",") for word in (value, *numbers) if word.strip(","))
    if not numbers:
        return value, later
    # A number before a weapon is its count.
    if rest and not rest[0].startswith("-"):
        _warn_of_stray_word(flag, numbers[-1], joined)
        return value, later
    return joined, rest


def _may_continue_short_form(value: str, word: str) -> bool:
    """Say whether a word could be the arcs, the count or the missing rating of the short form before it."""
    has_number = any(character.isdecimal() for character in value)
    return continues_short_form(word) or (word.isdecimal() and not has_number)


def _warn_of_stray_word(flag: str, word: str, joined: str) -> None:
    fix = f"write {quote(f'{flag} {joined}')} if it is, or else put {flag} last"
    report([warning("two-readings", f"{quote(word)} is read as an argument, and not as part of {flag}; {fix}")])


def _takes_signed_words(procedure: AnyProcedure) -> bool:
    kinds = (each.field.kind for each in parameters_for(procedure))
    return any(isinstance(kind, Several) and isinstance(kind.each, SignedWords) for kind in kinds)


def _takes_a_number(procedure: AnyProcedure) -> bool:
    arguments = (each for each in parameters_for(procedure) if each.field.is_argument)
    return any(isinstance(each.field.kind, (Whole, CountOrName)) for each in arguments)
