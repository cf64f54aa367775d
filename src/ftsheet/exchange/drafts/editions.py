"""Starts a draft under the edition, options and house rules that its source names."""

from collections.abc import Sequence

from ftsheet.exchange.drafts.draft import Draft
from ftsheet.exchange.drafts.files import DraftFiles
from ftsheet.messages.english import squash
from ftsheet.messages.problems import InputError, Place
from ftsheet.rules.catalogue import DEFAULT_EDITION, EDITIONS, edition


def find_edition(typed: str) -> str | None:
    """Return the edition that a name means, in any spelling."""
    return next((name for name in EDITIONS if squash(name) == squash(typed)), None)


def start_draft(
    place: Place, kind: str, rules: str, options: Sequence[str], includes: Sequence[str], files: DraftFiles
) -> Draft:
    """Return an empty draft whose catalogue has these rules. House rules that cannot be found are kept as a comment."""
    draft = Draft(place, edition(rules))
    found = []
    for typed in includes:
        if file := files.find_file(typed):
            found.append(file)
        else:
            draft.keep_unread(f"include: {typed}", place, "names house rules that are not here")
    if options or found:
        try:
            draft.catalogue = files.make_catalogue(rules, options, found)
        except InputError as failure:
            draft.problems += [problem._replace(place=place) for problem in failure.problems]
    if kind == "small-craft":
        draft.catalogue = draft.catalogue.for_small_craft
    given = {"kind": kind, "rules": rules, "options": list(options), "include": found}
    draft.keys = {key: value for key, value in given.items() if value not in ("ship", DEFAULT_EDITION, [])}
    return draft


def report_guessed_edition(draft: Draft) -> None:
    """Warn if a draft whose source names no edition was read by any but the usual one."""
    if draft.catalogue.edition != DEFAULT_EDITION:
        draft.report_assumed(f"it has systems that only `rules: {draft.catalogue.edition}` has, so it is read by those")
