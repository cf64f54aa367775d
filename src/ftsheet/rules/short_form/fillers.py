"""Judging the words that choose nothing by themselves, such as `class` and `arc`, by what the rest has said."""

from typing import TYPE_CHECKING

from ftsheet.rules.fitting import SystemRequest
from ftsheet.rules.short_form.numbers import describes_rating
from ftsheet.rules.short_form.remarks import Remarks
from ftsheet.rules.short_form.tokens import Word
from ftsheet.rules.short_form.vocabulary import GROUP_WORDS, RATING_WORDS, UNIT_WORDS

if TYPE_CHECKING:
    from ftsheet.rules.entries import SystemEntry


def report_misplaced_fillers(
    positions: list[int], words: list[Word], request: SystemRequest, entry: "SystemEntry", remarks: Remarks
) -> None:
    """Warn of each filler, given by its position among the words, that does not go with what the request has."""
    texts = [word.text for word in words]
    for position in positions:
        word = texts[position]
        before = texts[position - 1] if position else ""
        after = texts[position + 1] if position + 1 < len(texts) else ""
        if word in GROUP_WORDS and "stowed" in entry and before.isdecimal() and words[position - 1].signs != "-":
            taken, other = f"{request.type}-{before}", f"{before}x {request.type}"
            remarks.report_two_readings(f"{before} {word}", taken, other, f"for {before} groups")
        elif _goes_with(word, before, after, request, entry):
            if word != "and" and texts.count(word) > 1:
                remarks.report_repeat(word)
        elif word in (*RATING_WORDS, *UNIT_WORDS) and str(request.rating) in (before, after):
            remarks.report_other_unit(word, f"{request.type}-{request.rating}", entry.get("rating", {}).get("name"))
        elif not position and request.is_number_given and request.rating is None and describes_rating(word, entry):
            taken, other = f"{request.number}x {request.type}", f"{request.type}-{request.number}"
            remarks.report_two_readings(f"{request.number} {word}", taken, other, "if it is the rating")
        else:
            remarks.report_unused(word)


def _goes_with(word: str, before: str, after: str, request: SystemRequest, entry: "SystemEntry") -> bool:
    """Say whether a filler, between the words `before` and `after`, belongs to some part of the request."""
    if word in GROUP_WORDS:
        return "stowed" in entry
    if word in ("arc", "arcs"):
        return bool(request.arcs or request.weak_arcs)
    if word == "round":
        return before == "all"
    if word == "mount":
        return "arcs" in entry
    if word == "and":
        return bool(before and after) and not after.isdecimal() and word not in (before, after)
    return request.rating is not None and describes_rating(word, entry)
