"""The page rolls all the dice that the command line does."""

from ftsheet.atomic import write_atomically
from tests.support.served import text_of
from tests.support.ships import design_file


def test_a_designs_check_loses_the_hold_of_its_row(plain):
    check = {"ship": "merchant/heavy-freighter", "fails_on": 6, "rows": [1]}
    asks = plain.post("throw/check", **check)["asks"]
    lines = plain.post("throw/check", **check, dice=[1] * len(asks))["result"]["lines"]
    assert any(line.startswith("Cargo hold of") for line in text_of(lines))


def test_the_page_rolls_for_damaged_craft_a_failed_rack_and_an_ftl_delay(cli, table, game_file, tmp_path):
    design_file("globular-shield-2", "pds", file="a.yaml", name="a", thrust=4, ftl=True)
    assert cli("game new g.game a.yaml craft/hive --option small-craft-damage").status == 0
    assert cli("game mark g.game hive 5xhull").status == 0
    write_atomically({game_file: (tmp_path / "g.game").read_bytes()})
    own, hive, wasp, *_ = (ship["id"] for ship in table.get("game")["ships"])
    asks = table.post("throw/fire", weapons=["PDS"], target=wasp, range=3, dice=[4])["asks"]
    assert asks[-1]["purpose"] == "Damage to craft 1"

    purposes = [ask["purpose"] for ask in table.post("throw/check", ship=hive)["asks"]]
    faces = [1] * len(purposes)
    faces[purposes.index("Small-craft rack")] = 6
    assert table.post("throw/check", ship=hive, dice=faces)["asks"][-1]["purpose"] == "Damaged gunboat rack"
    seen = table.post("throw/check", ship=hive, dice=[*faces, 6])["seen"]
    table.post("apply/check", ship=hive, dice=[*faces, 6], seen=seen)
    assert table.ship(wasp)["destroyed"]

    table.post("active", ship=own, shield="globular-shield")
    assert table.ship(own)["thrust"] == 0
    table.post("active", ship=own, shield="none")
    assert table.ship(own)["alerts"][0].startswith("no FTL for")
