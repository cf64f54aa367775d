"""A draft played against an enemy in the lab, for as many battles as a few seconds allow."""

from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from ftsheet.construction.fleet import build_fleet
from ftsheet.construction.ship import build
from ftsheet.design.model import Design, Fleet
from ftsheet.dice.odds import Interrupted, check_interruption, interrupted_when
from ftsheet.drawing.svg import write_svg
from ftsheet.drawing.typeface import Typeface
from ftsheet.fields.kinds import Whole
from ftsheet.lab.limits import USUAL_BATTLES, Settings, read_settings
from ftsheet.messages.problems import refuse
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.drafts import read_draft
from ftsheet.web.forms import Answer, Form
from ftsheet.web.icon_paths import absolute_path

if TYPE_CHECKING:
    from ftsheet.lab.matchup import BattleResult
    from ftsheet.lab.sides import Side

MAX_SECONDS = 6.0
"""The longest that one run may take. A full queue of runs must end before the page gives up waiting."""
MAX_SHIPS = 40
"""The most ships in a run, on both sides together."""

_SEED = 1
"""Every run has the same dice, so that it can be repeated with `simulate`."""


def list_enemies(index: DesignIndex, form: Form) -> Answer:
    """Return the `enemies` that a draft can play, each with an `id`, a `name`, a `group`, its `npv` and its `files`."""

    def list_files(*sources: Design | Fleet) -> list[str]:
        names = (index.name_of(absolute_path(each.origin.place.file)) for each in sources)
        return [name for name in dict.fromkeys(names) if name in index.files]

    enemies = [
        {
            "id": key,
            "name": design.class_name,
            "group": group,
            "npv": build(design).total_npv,
            "files": list_files(design),
        }
        for key, group, design, _ in index.entries.values()
        if design.kind in ("ship", "base")
    ]
    for key, fleet in index.fleets.items():
        if not fleet.scenario:
            npv, files = build_fleet(fleet).total_price.npv, list_files(fleet, *(each.design for each in fleet.members))
            enemies.append({"id": key, "name": fleet.name, "group": "Fleets", "npv": npv, "files": files})
    return {"enemies": enemies}


def simulate_draft(index: DesignIndex, form: Form) -> Answer:
    """Return what `simulate --json` gives for the draft against `count` of an `enemy`.

    It also has an SVG `chart`, and the `interval` that the draft's true chance of winning is in.
    """
    from ftsheet.lab.plots.wins import draw_simulation, name_match
    from ftsheet.lab.sides import make_side
    from ftsheet.lab.simulation import find_interval, summarise

    settings = read_settings(form.optional("battles", Whole(1, USUAL_BATTLES)) or USUAL_BATTLES, _SEED, workers=1)
    own, enemy_id = read_draft(index, form).load(), form.required_text("enemy")
    enemy = index.fleets.get(enemy_id) or index.entry(enemy_id).design
    if not isinstance(own, Design | Fleet):
        raise refuse("wrong-kind", "there is no design or fleet here to test; choose one")
    count = form.optional("count", Whole(1, MAX_SHIPS)) or 1
    sides = [make_side([own], 1, "this draft"), make_side([enemy], count, enemy_id)]
    if (ships := sum(len(side.fighting) for side in sides)) > MAX_SHIPS:
        raise refuse("too-large", f"this is {ships} ships, and the designer plays up to {MAX_SHIPS}; choose fewer")
    results = _play_until_deadline(sides, settings)
    result = summarise(sides, settings._replace(battles=len(results)), results)
    chart = write_svg(draw_simulation(Typeface(), result), name_match(result))
    least, most = find_interval(result.sides[0].p_win, result.settings.battles)
    return {**result.as_json(), "chart": chart.decode(), "interval": [round(least, 6), round(most, 6)]}


def _play_until_deadline(sides: "list[Side]", settings: Settings) -> "list[BattleResult]":
    from ftsheet.lab.matchup import Matchup

    deadline = monotonic() + MAX_SECONDS
    results = []
    with suppress(Interrupted), interrupted_when(lambda: monotonic() > deadline):
        matchup = Matchup(sides, settings)
        for number in range(settings.battles):
            results.append(matchup.play(number))
    # That may have been the client's leaving, and not the deadline.
    check_interruption()
    if not results:
        raise refuse("too-large", "even one of these battles takes too long for the designer; choose smaller sides")
    return results
