"""Changing a file's text through the values of a form."""

import random
from pathlib import Path

import pytest

from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.design.documents import Reference, documents_in
from ftsheet.design.model import Design
from ftsheet.design.stock import stock_files
from ftsheet.editing.form_schema import SYSTEM_LISTS
from ftsheet.editing.form_values import read_design_values, write_design_values, write_keys
from ftsheet.editing.new_documents import BARE_DOCUMENTS, copy_stock
from ftsheet.editing.palette import list_palette, read_typed_item
from ftsheet.editing.system_entries import write_system
from ftsheet.messages.problems import InputError
from ftsheet.source.validation import normalise_document

PEN = PrintContext(print_options({})).pen
COMMENTED = """\
# Ours.
Class: Tërn  # a bird
TMF: 40      # total
hull: {boxes: 10, rows: 3}
description: |
  Two
  lines.

# Guns.
systems:
- firecon   # one
# The big one.
- B2 (F,FS)
- {type: pds, count: 2}
thrust: 4
# The end.
"""


def document(text, position=0):
    return documents_in(Reference(Path("ship.yaml")), text)[position]


def keys_of(text, position=0):
    read = document(text, position)
    return normalise_document(read.node, read.schema, []).plain()


def changed(text, position=0, **changes):
    keys = {key: value for key, value in (keys_of(text, position) | changes).items() if value is not None}
    return write_keys(text, document(text, position), keys)


def load(text):
    return Loader().read(document(text))


@pytest.mark.parametrize(
    ("changes", "before", "after"),
    [
        ({"mass": 44}, "TMF: 40 ", "TMF: 44 "),
        ({"class": "Mk: II #3"}, "Tërn", '"Mk: II #3"'),
        ({"class": "12"}, "Tërn", '"12"'),
        ({"armour": [4, 2]}, "rows: 3}\n", "rows: 3}\narmour: [4, 2]\n"),
        ({"hull": {"boxes": 12, "rows": 3}}, "boxes: 10", "boxes: 12"),
        ({"hull": "weak"}, "{boxes: 10, rows: 3}", "weak"),
        ({"description": "One"}, "|\n  Two\n  lines.", "One"),
        ({"description": "A\n\nB"}, "|\n  Two\n  lines.", "|-\n  A\n\n  B"),
        ({"thrust": None}, "thrust: 4\n", ""),
        ({"systems": ["2x firecon", "B2 (F,FS)", {"type": "pds", "count": 2}]}, "- firecon", "- 2x firecon"),
        ({"systems": ["firecon", {"type": "pds", "count": 2}]}, "- B2 (F,FS)\n", ""),
        ({"systems": ["firecon", "B2 (F,FS)", {"type": "pds", "count": 2}, "adfc"]}, "2}\n", "2}\n- adfc\n"),
        ({"craft": ["fighters"]}, "2}\n", "2}\ncraft:\n  - fighters\n"),
    ],
)
def test_a_change_touches_only_its_own_text(changes, before, after):
    assert changed(COMMENTED, **changes) == COMMENTED.replace(before, after)


def test_an_emptied_list_keeps_the_comments_between_its_items():
    assert "systems: []\n# The big one.\nthrust: 4" in changed(COMMENTED, systems=[])
    assert "# two" in changed("class: A\nsystems: [pds, # two\n  adfc]\n", systems=["pds"])


def test_only_the_chosen_document_changes():
    text = "class: A\nmass: 9\n---\n# B\nclass: B\nmass: 9"
    assert changed(text, 1, mass=10) == "class: A\nmass: 9\n---\n# B\nclass: B\nmass: 10\n"


def test_a_change_that_an_alias_would_repeat_is_refused():
    with pytest.raises(InputError, match="change the YAML"):
        changed("class: A\nmass: &size 40\nhull: *size\n", mass=50)


@pytest.mark.parametrize("start", [COMMENTED, "{class: A, mass: 9, systems: [pds]}", "class: A\nsystems: pds, adfc\n"])
def test_any_run_of_changes_reads_back(start):
    chance, text = random.Random(19), start
    words = ["pds", "2x beam-2 F", "true", "a: b", "- x", "# y", "it's", "1.5", "[", "Ж"]
    for _ in range(120):
        key, value = chance.choice(
            [
                ("name", chance.choice(words)),
                ("description", "\n".join(chance.sample(words, 2))),
                ("armour", chance.choice([3, [2, 1], None])),
                ("hull", chance.choice([5, {"boxes": 4}, {"boxes": 6, "rows": 2}])),
                ("systems", chance.choice([None, chance.choices(words, k=chance.randrange(5))])),
            ]
        )
        text = changed(text, **{key: value})
        assert keys_of(text).get(key) == value
    assert start != COMMENTED or ("# Ours." in text and "# Guns." in text and "# The end." in text)


@pytest.mark.parametrize("stock_id", list(stock_files())[::3])
def test_a_stock_copy_has_the_same_bill_when_a_form_has_rewritten_every_system(stock_id):
    text = copy_stock(stock_id)
    design = load(text)
    assert not design.problems
    if isinstance(design, Design):
        values = read_design_values(design, PEN)
        for entry in (each for key in SYSTEM_LISTS if not design.plugin for each in values.get(key, ())):
            if entry["choices"]:
                del entry["written"]
        ship, original = build(load(write_design_values(text, design, values))), build(Loader().design(stock_id))
        assert (ship.lines, ship.craft_lines) == (original.lines, original.craft_lines)


@pytest.mark.parametrize("kind", ["ship", "base", "small-craft"])
@pytest.mark.parametrize("rules", ["fleet-book", "continuum"])
def test_everything_in_the_palette_reads_back_as_it_was_offered(kind, rules):
    text = f"{BARE_DOCUMENTS[kind]}rules: {rules}\n"
    design = load(text)
    values, offered = read_design_values(design, PEN), {"systems": [], "craft": []}
    for item in list_palette(design, PEN):
        offered["craft" if item["is_carried"] else "systems"] += item["offers"]
    offered = {key: offers for key, offers in offered.items() if offers}
    reread = read_design_values(load(write_design_values(text, design, values | offered)), PEN)
    for key, offers in offered.items():
        assert [each["choices"] for each in reread[key]] == [each["choices"] for each in offers]
    assert len(offered["systems"]) > 5


@pytest.mark.parametrize(
    ("typed", "written", "fault"),
    [
        ("damage shield 4", "damage-shield-4", None),
        ("void-shield-3", "void-shield-3", None),
        ("magazine 3 salvos", "magazine-6", None),
        ("2x beam-3 AP FP", "2x beam-3 AP FP", None),
        ("B3", "beam-3 FP F FS", None),
        ("beam-3 1 arc", "beam-3 F", None),
        ("2x interceptor", "2x fighters interceptor", None),
        ("graser", None, "bad-rating"),
        ("damage shield 40", None, "bad-rating"),
        ("bridge", None, "not-fitted"),
    ],
)
def test_a_search_is_read_as_a_design_file_would_be(typed, written, fault):
    design, problems = load(BARE_DOCUMENTS["ship"] + "rules: continuum\n"), []
    item = read_typed_item(typed, design, PEN, problems)
    assert (item and write_system(item["offers"][0]["choices"], design.catalogue)) == written
    assert [problem.code for problem in problems] == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("system", "least", "step"),
    [
        # A salvo is 2 mass, or 3 with extended range, or 4 with two stages.
        ("magazine-2", 2, 2),
        ("magazine-6 er", 3, 3),
        ("magazine-8 two-stage", 4, 4),
        ("magazine-5 er_salvos=1", 3, 2),
        ("pinpoint-shield", 5, 5),
        ("cargo-7", 1, 1),
    ],
)
def test_a_rating_steps_between_values_that_raise_no_complaint(system, least, step):
    design = load(f"class: A\nmass: 90\nhull: 9\nrules: continuum\nsystems: [{system}]\n")
    (entry,) = read_design_values(design, PEN)["systems"]
    assert entry["detail"]["rating_steps"] == {"least": least, "step": step}
