"""The odds of fire at a ship when the range or the active shield is left open: a row for each choice."""

from collections.abc import Mapping, Sequence

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.bands import Band
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.odds.fire_odds import FireOdds, compared_odds
from ftsheet.messages.paragraphs import Paragraph
from ftsheet.messages.text import advice, option
from ftsheet.phrases.fire import band_label
from ftsheet.phrases.odds_table import OddsRow, odds_table
from ftsheet.procedures.plans.volley_parts import odds_json
from ftsheet.procedures.report import JsonObject, Report
from ftsheet.rules.formula import Number


def report_by_band(bands: Sequence[Band], target: Target) -> Report:
    """Return the odds in each range band."""
    rows = _odds_rows(_label_bands(bands))
    data = {"bands": [_band_json(band, row.odds) for band, row in zip(bands, rows, strict=True)]}
    return Report(data, [odds_table("Range", rows, target)])


def compare_shields(choices: Mapping[str, Volley | list[Band]], targets: Mapping[str, Target]) -> list[Paragraph]:
    """Return the odds under each type of shield. Both the fire and the target are given for each type."""
    first_target = next(iter(targets.values()))
    hint = ["Only one type of shield works in a turn" + advice("choose with ", option("active")) + "."]
    volleys = [choice for choice in choices.values() if isinstance(choice, Volley)]
    if len(volleys) == len(choices):
        rows = _odds_rows([(volley.engagement.shield.name, volley) for volley in volleys])
        return [odds_table("Active shield", rows, first_target), hint]
    tables: list[Paragraph] = []
    by_shield = {kind: _label_bands(choice) for kind, choice in choices.items()}
    every_row = iter(_odds_rows([row for labelled in by_shield.values() for row in labelled]))
    for kind, labelled in by_shield.items():
        rows = [next(every_row) for _ in labelled]
        tables.append([f"{targets[kind].shield.name}:", *odds_table("Range", rows, first_target)])
    return [*tables, hint]


def _odds_rows(labelled: Sequence[tuple[str, Volley]]) -> list[OddsRow]:
    """Return a row for each volley. Pass all that a question asks about at once, as they share one budget."""
    results = compared_odds([volley.engagement for _, volley in labelled])
    return [OddsRow(label, odds, volley.first_dice) for (label, volley), odds in zip(labelled, results, strict=True)]


def _label_bands(choice: Volley | Sequence[Band]) -> list[tuple[str, Volley]]:
    if isinstance(choice, Volley):
        return [("any", choice)]
    return [(band_label(band.near, band.far), band.volley) for band in choice]


def _band_json(band: Band, result: FireOdds) -> JsonObject:
    far = None if band.far is None else _json_number(band.far)
    return {"over": _json_number(band.near), "to": far, **odds_json(band.volley, result)}


def _json_number(distance: Number) -> float:
    return int(distance) if distance.denominator == 1 else float(distance)
