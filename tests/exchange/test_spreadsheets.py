"""CSV and xlsx, as people save them."""

import csv
import datetime
from pathlib import Path

import openpyxl
import pytest
import yaml

from tests.support.listings import SHEET, SYSTEMS, TABLE

LINES = "\n".join(SYSTEMS)


def assert_imports_osprey(cli, file):
    result = cli(f"import {file}")
    assert result.status == 0, result.err
    report = cli("check osprey.yaml --json").json[0]
    assert (report["npv"], report["problems"]) == (202, [])
    return result


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        SHEET.replace(",", "\t"),
        "sep=,\nMy navy,,\n,,\n" + SHEET + ",,,\nTotal,60,,,,,,202\n",
        f'Class Name;TMF;Hull (boxes);Armor;MD;FTL;Systems\r\nOsprey;60,0;30%;4;4;Yes;"{LINES}"\r\n',
        f'Name,Mass,Hull,Armour,Thrust,FTL,Weapons\nOsprey,60,average,4,4,1,"{", ".join(SYSTEMS)}"',
        "Ship,Mass,Hull,Armour,Thrust,PDS,ADFC,FCS,Screen,Class 1,Class 2,SML,Magazine\n"
        "Osprey,60,18,4,4,2,0,2,1,2,2,1,4",
        TABLE.replace("\t", ","),
    ],
)
def test_csv(cli, text):
    Path("navy.csv").write_bytes(text.encode("utf-8-sig"))
    assert_imports_osprey(cli, "navy.csv")


def save_workbook(*row):
    book = openpyxl.Workbook()
    book.active.append(["Painting list"])
    sheet = book.create_sheet("Ships")
    sheet.append(["Class", "Mass", "Hull", "Armour", "Thrust", "FTL", "Systems", "Painted"])
    sheet.append(row)
    sheet["C2"].number_format = "0%"
    book.save("navy.xlsx")


def test_a_workbook_with_a_percentage_and_a_column_of_its_own(cli):
    save_workbook("Osprey", 60.0, 0.3, 4, 4, True, LINES, "grey")
    assert "navy.xlsx[Ships]:2:8: warning: `Painted: grey`" in assert_imports_osprey(cli, "navy.xlsx").err
    assert "Painted: grey" in Path("osprey.yaml").read_text()


@pytest.mark.parametrize(("armour", "words"), [(datetime.date(2024, 4, 6), "`armour`"), ("=2+2", "without its value")])
def test_a_cell_that_has_lost_its_number_is_a_located_error(cli, armour, words):
    save_workbook("Osprey", 60, 0.3, armour, 4, True, LINES)
    result = cli("import navy.xlsx")
    assert (result.status, "[Ships]:2:4: error" in result.err, words in result.err) == (1, True, True), result.err


def test_utf8_that_mixes_scripts_is_not_taken_for_windows_1252(cli):
    text = SHEET.replace("npv", "npv,name,description").replace("202", "202,Zoë," + "浮甲雌纯" * 3)
    Path("navy.csv").write_bytes(text.encode())
    assert assert_imports_osprey(cli, "navy.csv").err == ""
    assert "name: Zoë" in Path("osprey.yaml").read_text("utf-8")


def test_a_damaged_workbook_is_refused(cli):
    Path("navy.xlsx").write_text(SHEET)
    assert "not a workbook" in cli("import navy.xlsx").err


def test_a_bad_row_does_not_stop_the_rest(cli):
    Path("navy.csv").write_text(SHEET + "Tern,heavy,6,0,4,true,pds,\nAuk,20,6,0,4,true,pds, firecon,50\n")
    result = cli("import navy.csv")
    assert "navy.csv:3:2: error" in result.err and "navy.csv:4:1: error" in result.err
    assert (result.status, [path.name for path in Path().glob("*.yaml")]) == (1, ["osprey.yaml"])


def test_an_export_has_totals_and_no_formulas(cli):
    texts = {"class": "=1+1", "name": "@home", "faction": "'-x", "credit": "+44", "description": "- one\n- two"}
    Path("a.yaml").write_text(yaml.safe_dump({"based_on": "nac/vandenburg", **texts}))
    assert cli("export a.yaml --format csv").status == 0
    (row,) = csv.DictReader(Path("out/a.csv").read_text("utf-8-sig").splitlines(keepends=True))
    assert (row["npv"], row["mass_used"]) == ("261", "80")
    assert {key: row[key] for key in texts} == {key: f"'{text}" for key, text in texts.items()}
    assert cli("import out/a.csv").status == 0
    assert yaml.safe_load(Path("1-1.yaml").read_text()).items() >= texts.items()
    assert cli("export a.yaml --format csv").status == 1


def test_a_cell_may_join_its_weapons_with_a_plus_or_an_and(cli):
    Path("club.csv").write_text("Ship,Mass,Hull,Thrust,Weapons\nMole,30,12,2,Class 3 (F) + 2 class-1 and 1 PDS\n")
    cli("import club.csv")
    assert yaml.safe_load(Path("mole.yaml").read_text())["systems"] == ["beam-3 F", "2x beam-1", "pds"]
