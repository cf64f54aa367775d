"""A game stands by itself, prints with its damage, and hands on its survivors."""

import shutil
from pathlib import Path

from ftsheet.construction.report_json import as_json
from ftsheet.gamefile.play import open_game
from tests.support.pdfs import page_texts
from tests.support.ships import design_file, stock_ships, write

RULES = """
kind: rules
systems:
  lance: {name: Lance, mass: 2, points: 9, arcs: [1], icon: lance.svg, weapon: {roll: score, range: 9, dice: 5}}
"""
ICON = '<svg viewBox="0 0 24 24"><circle cx="12" cy="12" r="7.77"/></svg>'
FLEET = """
kind: fleet
name: "Łódź & <Ω>"
include: [rules/club.yaml]
options: [no-rerolls]
ships:
  - {design: variant.yaml, name: "010", craft: [{fighters: heavy}, {design: craft/wasp}]}
  - {design: variant.yaml, name: Bare}
"""


def figures(ship):
    return {key: value for key, value in as_json(ship).items() if key not in ("file", "problems")}


def test_every_stock_design_comes_back_as_it_went_in(game):
    game.start("stock")
    stored = [figures(ship.built) for ship in open_game(Path("g.game")).everyone() if not ship.entry.aboard]
    assert stored == [figures(ship) for ship in stock_ships()]


def test_designs_house_rules_and_icons_outlive_their_files(game):
    write("club/rules/club.yaml", RULES)
    write("club/rules/lance.svg", ICON)
    design_file("firecon", "fighter-bay", "small-craft-rack", file="club/parent.yaml")
    write("club/variant.yaml", "class: 1701\nbased_on: parent.yaml\nadd: [lance F]\n")
    game.start(write("club/fleet.yaml", FLEET))
    before = game.run("render club/fleet.yaml --format svg -o before") and Path("before/fleet-1.svg").read_bytes()
    shutil.rmtree("club")
    game.run("game new next.game g.game")
    for file in ("g", "next"):
        game.run(f"render --game {file}.game 010 --format svg -o {file}")
        assert [path.read_bytes() for path in Path(file).iterdir()] == [before]
    assert game.resolve("--from 010 --range 9")["dice"] == 5
    assert [len(game.ship(name)["groups"]) for name in ("010", "bare")] == [1, 0]
    assert (game.ship("010")["side"], game.ship("wasp")["kind"]) == ("Łódź & <Ω>", "small-craft")


def test_a_bad_design_makes_no_game(cli):
    design_file("40x B3 F")
    assert (cli("game new g.game ship.yaml nac/huron").status, list(Path().glob("*.game"))) == (1, [])
    assert cli("game new g.game ship.yaml --force").status == 0


def test_sheets_and_books_show_the_damage(game):
    game.start("examples/home-fleet", "esu/rostov", "ground/landfall")

    def crosses():
        game.run("render --game g.game rostov --format svg")
        (sheet,) = Path("out").glob("*.svg")
        return sheet.read_text(encoding="utf-8").count('stroke="#b3141c"')

    whole = crosses()
    game.do("mark", "rostov 14xhull firecon")
    game.do("mark", "landfall strength=64")
    assert crosses() == whole + 15
    game.run("book --game g.game -o g.pdf")
    text = "".join(page_texts("g.pdf"))
    assert all(words in text for words in ("Owes a threshold check on 6", "Strength left: 400", "Eurasian"))
    assert "Wrote 9 ships" in game.run("book examples/home-fleet --game g.game").out


def test_survivors_keep_their_damage_and_their_ids(game):
    game.start(a=["firecon"], b=[], c=[], d=[])
    game.do("end-turn")
    game.do("mark", "a 3xhull firecon")
    game.do("mark", "a life-support --turns 2")
    game.do("mark", "b 30xhull")
    game.do("mark", "c withdrawn")
    game.do("mark", "d captured")
    game.run("game new next.game g.game a.yaml")
    status = game.run("game status next.game --json").json
    assert (status["turn"], status["steps"]) == (1, 0)
    assert [(s["id"], s["name"], s["hull_left"]) for s in status["ships"]] == [
        ("BC1", "a", 27),
        ("BC3", "c", 30),
        ("BC2", "a", 30),
    ]
    assert status["ships"][0]["alerts"] == game.ship("a")["alerts"] == ["life support fails in 3 turn ends"]


def test_a_list_that_yaml_splits_at_its_arcs_is_stored_as_it_was_meant(game):
    game.start(write("a.yaml", "{class: A, mass: 20, hull: 6, thrust: 4, systems: [B2 (F,FS,AS), firecon]}"))
    assert game.resolve("--from a --arc AS --range 5")["dice"] == 2


def test_fleets_that_share_an_id_are_told_apart_alike_in_book_and_game(game):
    fleets = " ".join(
        write(f"{side}.yaml", f"kind: fleet\nname: {side}\nships: [nac/huron]") for side in ("Blue", "Red")
    )
    assert "Huron is CL1 in Red, and CL2 in this game." in game.run(f"game new g.game {fleets}").out
    game.run(f"book {fleets} -o b.pdf")
    blue, red, *_ = page_texts("b.pdf")
    assert "Blue and Red" in blue and "CL1" in blue and "CL2" in red
    assert "name of the new game first" in game.refuses(f"game new {fleets}")
    assert "this is a game" in game.refuses("check g.game")


def test_a_released_game_opens_with_its_club_rules(cli):
    """Its rules have a lone `reprice`, ids that are now built in, and an icon whose colour cannot be drawn."""
    shutil.copy(Path(__file__).parent / "samples" / "club-rules.game", "old.game")
    ship = as_json(open_game(Path("old.game")).ship("BC1"))
    # A bare ship is mass 60 and 220 points; the club's two systems add 31 mass, and 10 points each.
    assert (ship["mass_used"], ship["npv"]) == (91, 240)
    assert cli("book --game old.game -o old.pdf").status == 0


def test_an_icon_whose_colour_cannot_be_drawn_is_a_warning(cli):
    write("club.yaml", RULES)
    write("lance.svg", ICON.replace("<circle", '<circle fill="var(--ink)"'))
    write("a.yaml", "class: A\nmass: 10\nhull: 3\ninclude: club.yaml\nsystems: [lance F]")
    result = cli("render a.yaml")
    assert result.status == 0
    assert "fill: var(--ink)" in result.err
