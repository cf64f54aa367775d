import pytest

from ftsheet.messages.english import squash
from ftsheet.messages.problems import InputError
from ftsheet.rules.catalogue import EDITIONS, PROCEDURES, edition
from ftsheet.rules.short_form import read_short_form

SPELLINGS = {
    "beam-2 AP FP F": [
        "B2 F/FP/AP",
        "beam-2 (AP,FP,F)",
        "Beam-2 AP-F",
        "class-2 battery AP FP F",
        "Cl.2 Bty F FP AP",
        "beam 2 fore fp ap",
        "beam–2\u00a0AP FP F",
    ],
    "beam-2 FP F FS": ["B2 FP,F,FS", "B2 FP-FS", "B2 FS-FP", "beam class=2 arcs=FP,F,FS"],
    "beam-2 all": ["B2 360", "B2 (6 arcs)", "B2 all-round", "B2 F FS AS A AP FP"],
    "beam-3 F": ["B3 F-arc", "B3 fore", "B3 F (1 arc)"],
    "beam-3 FP": ["B3 fore-port"],
    "beam-3 3-arc": ["B3 (3 Arc)", "B3 three arcs"],
    "beam-3 1-arc": ["B3 single arc"],
    "3x beam-3 1-arc": ["Cl 3 beam (1 arc) x3"],
    "3x beam-3": ["3x Cl3 beams", "3xB3", "3 × Beam-3", "3 Class 3"],
    "2x beam-1": ["2 Class 1", "2 B-1"],
    "2x pulse-torpedo": ["2 Pulse Torps", "2xP-torp", "PT x2", "2 pulse torpedoes"],
    "submunition": ["SMP", "subpack"],
    "k-gun-3": ["K3", "K-3", "Class 3 K-gun"],
    "firecon": ["FC", "FCS"],
    "2x firecon": ["Fire Cons x2"],
    "3x adfc": ["x3 ADFC"],
    "5x pds": ["5 Point Defence Systems", "5 point defense", "5 point defence"],
    "screen-1": ["1 Screen", "Level 1 screen", "screen level=1"],
    "4x fighter-bay": ["4 Fighter Bays"],
    "smr er": ["ER SMR", "smr variant=er", "extended range salvo rack"],
    "cargo-360": ["Cargo 360"],
    "beam-4 F fixed mini": ["beam-4 F mount=fixed size=mini"],
    "beam-4 F weak FP FS": ["beam-4 F weak_arcs=FP,FS"],
    "gravitic-shield-1 penalty=thirds": ["gravitic-shield thirds"],
}


def read(text):
    return read_short_form(text, edition())


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, all_typed in SPELLINGS.items() for typed in all_typed]
)
def test_spellings(typed, meant):
    assert read(typed) == read(meant)


def test_every_part_of_a_short_form():
    beam = read('2x BEAM-4 F weak FS FP mini label="Big Bertha"')
    assert (beam.type, beam.number, beam.rating, beam.arcs) == ("beam", 2, 4, ("F",))
    assert (set(beam.weak_arcs), beam.size, beam.label) == ({"FP", "FS"}, "mini", "Big Bertha")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("firecom", "did you mean `firecon`?"),
        ("void sheild-3", "did you mean `void-shield`?"),
        ("class 3 graser", "unknown system"),
        ("SM", "`submunition` or `sml`"),
        ("beam", "needs its class"),
        ("pds, firecon", "more than one system"),
        ("B3 F, B2 FP", "more than one system"),
        ("armour 4", "a key of the design"),
        ("10 cargo", "`cargo-10`"),
        ("beam-999", "1 to 12"),
        ("beam-0", "cannot be 0"),
        ("pds-3", "write `3x pds`"),
        ("0x pds", "count of 0"),
        ("-2x pds", "negative"),
        ("beam-2.5", "fraction"),
        ("2x pds x3", "two counts"),
        ("beam-2 3 F", "two numbers"),
        ("beam-3 FX", "not an arc"),
        ("beam-3 F F", "twice"),
        ("beam-3 F (2 arcs)", "names 1"),
        ("firecon F", "no arcs"),
        ("pds mini maxi", "exclude each other"),
        ("smr extnded", "did you mean `er`?"),
        ("void-shield-2 layer=0", "1 to 8"),
        ("pds colour=red", "has no `colour`"),
    ],
)
def test_a_fault_names_its_cause(typed, words):
    with pytest.raises(InputError) as failure:
        read(typed)
    assert words in str(failure.value)


@pytest.mark.parametrize("rules", EDITIONS)
def test_ids_keep_the_contract(rules):
    catalogue = edition(rules)
    assert not any(name[-1].isdigit() or name != name.lower() for name in catalogue.systems)
    assert not catalogue.spellings.keys() & set(map(squash, PROCEDURES))
