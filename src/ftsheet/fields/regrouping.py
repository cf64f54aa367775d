"""Finds the short forms among a command line's words, where the player left out the quotes round some."""

from ftsheet.fields.rejoining import starts_with_marked_count
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, warning
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import SystemRequest, fit, flags_are_known
from ftsheet.rules.short_form import try_short_form
from ftsheet.rules.short_form.vocabulary import RATING_WORDS

_MOST_PIECES = 8


def regroup_short_forms(
    pieces: list[str], quoted: set[str], catalogue: Catalogue, warnings: list[Problem]
) -> list[str]:
    """Join each run of pieces that is one short form, such as `4 heavy fighters`. Every word is kept, in its order.

    A piece is a word, with any count and arcs. Those that were `quoted` are whole. A run that also reads as several
    systems adds to `warnings`.
    """
    forms = []
    while pieces:
        length = _count_pieces_of_form(pieces[:_MOST_PIECES], quoted, catalogue)
        run, pieces = pieces[:length], pieces[length:]
        if length > 1 and all(_stands_alone(piece, catalogue) for piece in run):
            forms += _choose_reading(run, catalogue, warnings)
        else:
            forms.append(" ".join(run))
    return forms


def _count_pieces_of_form(pieces: list[str], quoted: set[str], catalogue: Catalogue) -> int:
    """Return how many pieces, from the first, make the longest short form; or 1 if no two do."""
    end = 1
    while end < len(pieces) and _may_continue(pieces[:end], pieces[end], quoted, catalogue):
        end += 1
    for length in range(end, 1, -1):
        text = " ".join(pieces[:length])
        request = _read(text, catalogue)
        # `void 3` may mean three boxes, so only a weapon's class is taken from a number that stands alone.
        if request and (not pieces[length - 1].isdecimal() or "arcs" in catalogue.systems[request.type]):
            return length
        if request is None and _names_role(text, catalogue):
            return length
    return 1


def _may_continue(run: list[str], piece: str, quoted: set[str], catalogue: Catalogue) -> bool:
    """Say whether a piece may belong to the run before it. A count starts another form, if that run is complete."""
    if run[0] in quoted or piece in quoted or starts_with_marked_count(piece):
        return False
    if _is_order(run[0], catalogue) or _is_order(piece, catalogue):
        return False
    if piece[:1].isdecimal() and not piece.isdecimal():
        text = " ".join(run)
        return not (_is_complete(text, catalogue) or _names_role(text, catalogue))
    return True


def _is_order(piece: str, catalogue: Catalogue) -> bool:
    """Say whether a piece gives a number to a system, as the repair order `magazine=2` does, and so is no setting."""
    key, equals, _ = piece.partition("=")
    return bool(equals) and _read(key, catalogue) is not None


def _choose_reading(run: list[str], catalogue: Catalogue, warnings: list[Problem]) -> list[str]:
    """Return pieces that are each a system, and together another, as one form or as several; and warn of the choice."""
    joined = " ".join(run)
    apart = " ".join(_spell_apart(piece) for piece in run)
    are_ids = all(piece.split()[-1] in catalogue.systems for piece in run)
    has_rating = any(character.isdecimal() for character in run[-1])
    is_apart = (are_ids or has_rating) and all(_is_complete(piece, catalogue) for piece in run)
    if is_apart:
        message = f'is read as separate systems; write `{apart}` for those, or `"{joined}"` for one'
    else:
        message = f'is read as one system; write `"{joined}"` for that, or `{apart}` for separate ones'
    warnings.append(warning("two-readings", f"{quote(joined)} {message}"))
    return run if is_apart else [joined]


def _spell_apart(piece: str) -> str:
    """Return a piece as it is typed to keep it from joining its neighbours."""
    if " " in piece:
        return f'"{piece}"'
    return piece if piece[:1].isdecimal() else f"1x{piece}"


def _read(text: str, catalogue: Catalogue) -> SystemRequest | None:
    """Return what a text says, if it names a type and only flags that the type has."""
    request = try_short_form(text, catalogue)
    if request is None or not flags_are_known(request, catalogue):
        return None
    return request if _settings_are_known(request, catalogue) else None


def _settings_are_known(request: SystemRequest, catalogue: Catalogue) -> bool:
    """Say whether a type has each setting that is given. `drive leech=1` is two repair orders, and no drive."""
    try:
        if request.settings:
            fit(request, catalogue)
    except InputError as failure:
        return not any(problem.code.startswith("unknown-") for problem in failure.problems)
    return True


def _stands_alone(piece: str, catalogue: Catalogue) -> bool:
    """Say whether a piece may be meant as a system by itself. The `class` of `class 3 beams` is not."""
    return piece.split()[-1].lower() not in RATING_WORDS and _read(piece, catalogue) is not None


def _names_role(text: str, catalogue: Catalogue) -> bool:
    """Say whether a text names fighters without that word, as `4 fast attack` does."""
    return _read(text, catalogue) is None and _read(f"{text} fighters", catalogue) is not None


def _is_complete(text: str, catalogue: Catalogue) -> bool:
    """Say whether a text is a short form that needs nothing more."""
    request = _read(text, catalogue)
    try:
        return request is not None and bool(fit(request, catalogue))
    except InputError:
        return False
