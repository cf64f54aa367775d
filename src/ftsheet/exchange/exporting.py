"""What the exports to every format share."""

from ftsheet.construction.report import Checked
from ftsheet.design.model import Fleet, Loaded
from ftsheet.exchange.file_names import FLEET_STEM, slug
from ftsheet.messages.problems import Place, Problem, error, errors_in, warning


def choose_export_stem(loaded: Loaded) -> str:
    """Return the name, less its ending, of the file to which a design or a fleet is exported."""
    # Many folders have a `fleet.yaml`, so the fleet's own name tells them apart.
    if isinstance(loaded, Fleet) and loaded.origin.stem == FLEET_STEM:
        return slug(loaded.name, FLEET_STEM)
    return loaded.origin.stem


def explain_nothing_to_export(checked: Checked, place: Place) -> list[Problem]:
    """Return the errors of a document that gives no ship. One that has none is a set of house rules."""
    message = "these are house rules, with no ship to export; name a design"
    return errors_in(checked.problems) or [error("wrong-kind", message, place)]


def warn_of_lost_sides(fleet: Fleet) -> list[Problem]:
    """Return a warning if the fleet is a scenario, since no foreign format has a place for its sides."""
    if not fleet.scenario:
        return []
    message = "this scenario is exported as one fleet, without its sides, players or briefings"
    return [warning("left-out", f"{message}; to keep the sides apart, export a fleet for each", fleet.origin.place)]
