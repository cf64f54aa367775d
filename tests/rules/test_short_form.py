import pytest

from ftsheet.messages.english import squash
from ftsheet.messages.problems import InputError
from ftsheet.rules.catalogue import EDITIONS, PROCEDURES, edition
from ftsheet.rules.short_form import parse_short_form, read_short_form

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
    "2x beam-2 all": ["B2:all*2", "B2 all×2", "B2 all (x2)", "B2 all (2x)", "two class 2 beams, all round"],
    "3x beam-2 FP F FS": ["Class 2 beams FP to FS: 3", "beam-2 FP F FS (3)"],
    "2x pds": ["PDS*2", "PDS: 2", "PDS (2)", "PDS×2"],
    "3x firecon": ["FC*3", "Firecons: 3"],
    "beam-3": ["a class 3 beam", "the B3"],
    "beam-3 F weak FP FS": ["B3 F weak=FP FS", "B3 F weak=FP, FS", "B3 weak=FP,FS F"],
    "smr FP F FS": ["SMR (std) (FP/F/FS)"],
    "cargo-18": ["18 Cargo Spaces", "Cargo/Passenger Space:18", "18 mass cargo"],
    "damage-shield-4": ["4 point damage shield"],
    "sensors superior": ["MT Sup Sensors"],
    "ecm": ["1 x ECM - Individual"],
    "magazine-6": ["1 x Salvo Missile Magazine (3 Std. Salvos, 0 ER Salvos)", "Magazine (3 salvos)"],
    "magazine-7 er_salvos=1": ["magazine (2 salvos, 1 ER salvo)"],
    "magazine-9 er": ["magazine (3 ER salvos)", "ER magazine: 3 shots"],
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


@pytest.mark.parametrize(
    ("typed", "taken", "spellings"),
    [
        ("beam-2 FP F FS (2)", "beam-2 FP F FS", ["`beam-2`", "`2x beam-2`"]),
        ("beam-3 F: 3", "beam-3 F", ["`beam-3`", "`3x beam-3`"]),
        ("Class 2 (6 arcs) 2", "beam-2 all", ["`beam-2`", "`2x beam-2`"]),
        ("screen*2", "screen-2", ["`screen-2`", "`2x screen`"]),
        ("B3 AP-AS", "B3 AS A AP", ["`AS A AP`", "`AP FP F FS AS`"]),
        ("4-round magazine", "magazine-4", ["`magazine-4`", "`magazine-8`"]),
        ("3-salvo magazine", "magazine-3", ["`magazine-3`", "`magazine-6`"]),
        ("2 B3s", "2x B3 S", ["`beam-3 S`", "`beam-3`"]),
        ("fighters 2 groups", "fighters-2", ["`fighters-2`", "`2x fighters`"]),
        ("beam mass 4 F", "beam-4 F", ["whose number is its class"]),
        ("20 point pinpoint shield", "20x pinpoint", ["`20x pinpoint-shield`", "`pinpoint-shield-20`"]),
        ("pds wing", "pds", ["`wing` has no effect"]),
        ("B3 F+", "B3 F", ["`+` has no effect"]),
    ],
)
def test_what_is_doubtful_keeps_its_reading_with_a_warning(typed, taken, spellings):
    assert read(typed) == read(taken)
    [warning] = parse_short_form(typed, edition()).warnings
    assert all(spelling in warning.message for spelling in spellings)


def test_a_clear_spelling_has_no_warning():
    all_typed = [typed for spellings in SPELLINGS.values() for typed in spellings]
    assert [typed for typed in all_typed if parse_short_form(typed, edition()).warnings] == ["B2 FS-FP"]


def test_every_part_of_a_short_form():
    beam = read('2x BEAM-4 F weak FS FP mini label="Big Bertha"')
    assert (beam.type, beam.number, beam.rating, beam.arcs) == ("beam", 2, 4, ("F",))
    assert (set(beam.weak_arcs), beam.size, beam.label) == ({"FP", "FS"}, "mini", "Big Bertha")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("firecom", "did you mean `firecon`?"),
        ("void sheild-3", "did you mean `void-shield`?"),
        ("class 3 zapper", "unknown system"),
        ("graser-2 F", "in `rules: continuum`"),
        ("emp-2", "in `rules: continuum`"),
        ("stealth-hull-2", "in `rules: continuum`"),
        ("gatling battery", "in `rules: continuum`"),
        ("screen-2 advanced", "in `rules: continuum`"),
        ("2x psd", "did you mean `pds`?"),
        ("sheild-1", "`damage-shield`, `ranged-damage-shield`"),
        ("3 salvo magazine", "write `magazine-6`"),
        ("magazine-8 (3 salvos)", "two numbers for its mass"),
        ("smr std er", "exclude each other"),
        ("standard sensors", "for free"),
        ("2x PDS: 3", "two counts"),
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
