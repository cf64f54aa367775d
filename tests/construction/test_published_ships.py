import pytest

import ftsheet
from ftsheet.rules.hull import crew_stars

GROUPS = ["nac", "nsl", "fse", "esu", "merchant", "kravak", "phalon", "savasku"]


@pytest.fixture(scope="module")
def reports():
    return {report["class"]: report for report in ftsheet.check(GROUPS)}


def test_every_published_ship_costs_as_printed(reports):
    """Each file's `stated` is the book's figure, and a difference or any spare mass would be a warning."""
    assert len(reports) == 110
    assert {name for name, report in reports.items() if report["problems"]} == {"Do'San"}
    assert all(report["mass_used"] == report["mass"] for report in reports.values())


def test_the_misprinted_ship_costs_its_true_figure(reports):
    report = reports["Do'San"]
    assert (report["npv"], report["valid"]) == (691, True)
    assert "671" in report["problems"][0]["message"]


def test_a_bill_has_the_figures_of_the_book_line_by_line(reports):
    """The Furious, worked by hand: mass 64 and NPV 219 in Fleet Book 1."""
    drives = [(13, 26), (6, 12)]
    defences = [(2, 8), (3, 9), (3, 9), (2, 8)]
    weapons = [(1, 3), (2, 6), (2, 6), (4, 12), (4, 12)]
    expected = [(0, 64), (19, 38), (3, 6), *drives, *defences, *weapons]
    assert [sum(column) for column in zip(*expected, strict=True)] == [64, 219]
    assert [(line["mass"], line["points"]) for line in reports["Furious"]["lines"]] == expected


@pytest.mark.parametrize(
    ("boxes", "crew", "stars"),
    [
        (10, 6, (2, 4, 6, 8, 9, 10)),
        (20, 6, (4, 8, 12, 16, 19, 20)),
        (19, 4, (5, 10, 15, 19)),
        (3, 3, (1, 2, 3)),
        (2, 4, (1, 1, 2, 2)),
    ],
)
def test_crew_stars_keep_their_spacing_while_they_fit(boxes, crew, stars):
    assert crew_stars(boxes, crew) == stars


def test_figures_match_the_reference_table(reports, shared):
    lines = (shared / "reference/fleet-book-ships.md").read_text(encoding="utf-8").splitlines()
    rows = [cells for line in lines if len(cells := line.strip("| ").split(" | ")) == 17 and cells[3].isdecimal()]
    assert len(rows) == 110
    for row in rows:
        report, npv = reports[row[1]], row[13] if row[15] == "yes" else row[15].removeprefix("NO: ")
        assert [report["mass"], report["npv"], report["cpv"]] == [int(row[3]), int(npv), int(row[16])], row[1]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Furious", (219, 196, 219, 196)),
        ("Ark Royal", (690, 595, 798, 883)),
        ("Heavy Freighter", (195, 89, 195, 89)),
        ("Assault Transport", (337, 161, 377, 201)),
    ],
)
def test_npv_and_cpv_with_and_without_craft(reports, name, figures):
    assert tuple(reports[name][key] for key in ("npv", "cpv", "total_npv", "total_cpv")) == figures


@pytest.mark.parametrize(("ship", "npv"), [("ticonderoga", 79), ("maria-von-burgund", 438), ("komarov", 1015)])
def test_squared_hull_cost(ship, npv):
    assert ftsheet.check(ship, options=["hull-cost-squared"])[0]["npv"] == npv


def test_our_own_designs_are_clean():
    assert [
        report["problems"] for report in ftsheet.check(["examples", "showcase", "tidewater"]) if report["problems"]
    ] == []
