"""The quick reference's table of what air does to fire at the book's bases and settlements."""

from collections.abc import Iterator

from ftsheet.book.content.table import Table
from ftsheet.book.reference.tables import ReferenceSubject, describe_die
from ftsheet.combat.attack.atmosphere import under_air
from ftsheet.combat.weapons.dice_profile import DiceModifiers, figure, opening_die, profile_for, read
from ftsheet.combat.weapons.die_wording import die_request
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.combat.weapons.ranges import reach
from ftsheet.construction.price_list import example
from ftsheet.dice.rolling import SIDES
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.ground import air_name, nuclear_multiplier

_THICKEST_WITH_USUAL_REROLLS = 2


def tabulate_air(subject: ReferenceSubject) -> Iterator[Table]:
    """Give a row for each thickness of air that a base or a settlement lies under."""
    thicknesses = {ship.design.ground.air for ship in subject.classes if ship.design.ground} - {0}
    rows = []
    for air in sorted(thicknesses):
        beam_die = _describe_beam_die(air, subject.classes[0].design.catalogue)
        heavy_missile = f"Lost on {air} or less; else 2d6 × {nuclear_multiplier(air, 0, frozenset())}"
        rows.append([air_name(air).capitalize(), beam_die, f"−{air}", f"−{air}", heavy_missile])
    if rows:
        headings = ["Air", "Beam die", "Torpedo die", "Salvo missiles", "Heavy missile"]
        ortillery = read_in_play("ortillery ground", subject.classes[0].design.catalogue.whole)
        note = (
            f"Ortillery ignores air. Each does {figure(ortillery, 'dice', 1)} dice of damage within"
            f" {reach(ortillery)} mu."
        )
        yield Table("Through air", headings, rows, word_columns=len(headings), note=note)


def _describe_beam_die(air: int, catalogue: Catalogue) -> str:
    beam = example("beam", catalogue.whole)
    die = opening_die(profile_for(beam, 1, under_air(DiceModifiers(), beam, air)))
    words = describe_die(die_request(die, ""))
    if air > _THICKEST_WITH_USUAL_REROLLS:
        for reroll in read(die, SIDES).follow:
            words += f"; the re-roll: {describe_die(die_request(reroll, ''))}"
    return words
