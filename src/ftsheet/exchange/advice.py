"""What cannot be exported, told where the user can mend it. A stock design's file is not theirs to change."""

from pathlib import Path

from ftsheet.design.model import Design
from ftsheet.design.stock import stock_files
from ftsheet.messages.problems import Place, Problem


def within_reach(problem: Problem, design: Design, entry: Place | None = None) -> Problem:
    """`entry` is where a fleet lists the design."""
    if problem.code != "cannot-export":
        return problem
    entry = None if _stock_id(entry) else entry
    cause, _, fix = problem.message.rpartition("; ")
    stock_id = _stock_id(design.origin.place)
    variant = f"a variant without that, which `ftsheet new NAME --from {stock_id}` starts"
    if design.kind != "ship" and entry:
        place, fix = entry, "take it out of the fleet"
    elif not _stock_id(problem.place):
        return problem
    elif design.kind != "ship":
        place = None
    elif not stock_id:
        place = design.source[0].node.place_of("based_on")
        fix = "that comes with its stock parent, so override it here, as `remove` does for a system"
    elif entry:
        place, fix = entry, f"it is a stock design, so take it out of the fleet, or list {variant}"
    else:
        place, fix = None, f"it is a stock design, so export {variant}"
    return problem._replace(message=f"{design.class_name}: {cause}; {fix}", place=place)


def _stock_id(place: Place | None) -> str | None:
    file = Path(place.file) if place else None
    return next((stock_id for stock_id, path in stock_files().items() if path == file), None)
