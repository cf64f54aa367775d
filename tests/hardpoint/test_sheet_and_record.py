import json
import random

import pytest

from ftsheet.drawing.arrange import column
from ftsheet.drawing.typeface import Typeface
from ftsheet.hardpoint.design.equipment import MODULES, SCREENS
from ftsheet.hardpoint.design.weapon_tables import FAMILIES, TAGS
from ftsheet.hardpoint.record.marks import from_record, mark_ids, to_record
from ftsheet.hardpoint.record.status import describe_state
from ftsheet.hardpoint.rules.round_end import end_round
from ftsheet.hardpoint.rules.state import Missiles, State
from ftsheet.hardpoint.sheet import body, legend
from ftsheet.messages.problems import InputError
from ftsheet.sheet.pen import Pen
from tests.hardpoint.ships import SCREEN, gun, ship
from tests.support.geometry import faults, mark_counts, marks, texts

PEN = Pen(Typeface())
NAMES = ["Gun", "Hull", "Screen", "Engines", "Рельсотрон", "W" * 40, "Long Spinal Coil Accelerator Mark Nine"]


def any_ship(chance):
    def weapon():
        family = chance.choice(list(FAMILIES)).value
        fitting = [(tag, spec) for tag, spec in TAGS.items() if family in (spec.families or FAMILIES)]
        tags = [f"{tag} {spec.figures[1] if spec.figures else ''}" for tag, spec in chance.sample(fitting, 4)]
        arcs = chance.choice([["all"], ["fixed-forward"], ["port", "aft"]])
        return gun(
            family, *tags, name=chance.choice(NAMES), arcs=arcs, ammo=chance.randint(1, 60), small_craft_damage=99
        )

    return ship(
        hull=chance.choice([1, 23, 400]),
        armour=chance.randint(0, 20),
        hardened=chance.randint(0, 1),
        power=chance.randint(1, 60),
        heat_threshold=chance.randint(1, 60),
        heat_dissipation=chance.randint(0, 60),
        weapons=[weapon() for _ in range(chance.randint(0, 5))],
        modules=chance.choices(list(map(str, MODULES)), k=chance.randint(0, 5)),
        **chance.choice([{}, {"screen": SCREEN | {"type": chance.choice(list(SCREENS)).value}}]),
        **chance.choice([{}, {"systems": []}, {"systems": NAMES}]),
    )


@pytest.mark.parametrize("seed", range(30))
def test_any_sheet_is_sound_at_any_width_and_has_each_id_once(seed):
    chance = random.Random(seed)
    design = any_ship(chance)
    for width in (42, chance.uniform(42, 190), body.least_width(PEN, design)):
        bands = body.body_bands(PEN, design, width)
        assert all(band.width <= width + 1e-6 and band.height < 56 for band in bands)
        assert faults(column(bands, 0.7)) == []
        assert sorted(placed.drawable.mark.id for placed in marks(*bands)) == sorted(set(mark_ids(design)))


def test_the_sheet_shows_the_designs_figures():
    design = ship(weapons=[gun("kinetic", "piercing 2")], modules=["chaff-and-decoy-pods"], systems=["Engines"])
    bands = body.body_bands(PEN, design, 60)
    assert mark_counts(*bands) == {"hull-box": 40, "heat": 12, "ammo": 8 + 6, "system": 3 * 4}
    assert "Piercing 2" in " ".join(texts(*bands))


def test_the_legend_explains_only_what_is_drawn():
    names = [
        name for _, name, _ in legend.legend_entries(PEN, [ship(weapons=[gun("beam")], modules=["signal-scrambler"])])
    ]
    assert {"Beam weapon", "Countermeasures", "Heat"} <= set(names)
    assert not {"Kinetic weapon", "Shots", "Deflection screen"} & set(names)


@pytest.mark.parametrize("seed", range(10))
def test_any_marks_are_counted(seed):
    chance = random.Random(seed)
    design = any_ship(chance)
    tapped = frozenset(mark for mark in mark_ids(design) if chance.random() < 0.5)
    state = from_record(design, tapped, {})
    assert state.hull_lost == len(tapped & {f"hull.{n}" for n in range(1, design.hull + 1)})
    assert len(to_record(design, state)[0]) == len(tapped)
    following = end_round(design, state).state
    assert from_record(design, *to_record(design, following)) == following


def test_what_has_no_box_survives_as_json():
    design = ship(weapons=[gun()], screen=SCREEN)
    assert to_record(design, State()) == (frozenset(), {}) and from_record(design, (), {}) == State()
    state = State(2, 15, {"screen": 5}, {"gun": 4}, evading=True, facing="aft", fired=frozenset({"gun"}))
    state = state._replace(locked_by={"a": 2}, missiles=(Missiles("a", "rack", 2),))
    crossed, notes = to_record(design, state)
    assert {"hull.1", "hull.2", "heat.12"} <= crossed <= set(mark_ids(design))
    assert from_record(design, crossed, json.loads(json.dumps(notes))) == state
    expected = ["Heat 15/12, Threshold reached", "Gun Low (4/8)", "Deflection Screen collapsed, overload 5"]
    assert describe_state(design, state)[:3] == expected and describe_state(design, State()) == []


@pytest.mark.parametrize("notes", [{"ghosts": "two"}, {"missiles": [{}]}, {"facing": "up"}, {"heat": 1}, {"other": 1}])
def test_a_spoilt_note_is_refused(notes):
    with pytest.raises(InputError, match="remove it"):
        from_record(ship(), (), notes)
