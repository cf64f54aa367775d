"""The changes that would bring a fleet under its limit, as changes that a form can make."""

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.savings import Saving
from ftsheet.editing.system_entries import read_choices, write_system
from ftsheet.messages.english import capitalised


def list_savings(built: BuiltFleet) -> list[dict[str, object]]:
    """Return each saving. Ships are named by their positions in the fleet, which each entry's `detail` lists.

    The ships in `out` leave the fleet. One `like` another may take their place, with its own `craft` if that is given.
    """
    # A list of craft replaces all that a ship carries, and how the fleet would name a carried design is not known.
    savings = [each for each in built.savings if each.change != "unload" or not each.ships[0].ship.design.carried]
    return [_describe_saving(saving, built) for saving in savings]


def _describe_saving(saving: Saving, built: BuiltFleet) -> dict[str, object]:
    out = [listed.position for listed in saving.ships]
    described: dict[str, object] = {"text": capitalised(saving.description), "out": out, **saving.points._asdict()}
    if saving.replacement is None:
        return described
    if saving.change == "swap":
        ships = [vessel.ship for vessel in built.vessels]
        return described | {"like": next(place for place, ship in enumerate(ships) if ship is saving.replacement)}
    design = saving.replacement.design
    craft = [write_system(read_choices(each, design.catalogue), design.catalogue) for each in design.craft]
    return described | {"like": out[0], "craft": craft}
