"""Three turns between shielded fleets. Every figure is worked out from the rules in the comments."""

from pathlib import Path

from tests.support.ships import write

BLUE = """
kind: fleet
name: Blue
ships: [{design: "#Aegis", name: Stalwart}, nac/minerva]
---
{class: Aegis, mass: 100, hull: 20, armour: 2, thrust: 4, ftl: false,
 systems: [firecon, 2x damage-shield-4, void-shield-2, beam-3 F, submunition F]}
"""
RED = """
kind: fleet
name: Red
ships: [{design: "#Bolt", name: Hornet}, esu/novgorod]
---
{class: Bolt, mass: 60, hull: 12, thrust: 4, ftl: false,
 systems: [2x firecon, screen-2, shield-projector, 2x beam-2 FP F FS, pulse-torpedo F]}
"""
SAMPLES = Path(__file__).parents[1] / "gamefile" / "samples"


def points(game):
    return [track["left"] for track in game.ship("stalwart")["tracks"] if "shield" in track["id"]]


def boxes(game, name):
    return [game.ship(name)[f"{kind}_left"] for kind in ("void", "armour", "hull")]


def test_three_turns(game):
    game.start(write("blue.yaml", BLUE), write("red.yaml", RED))
    assert "--active" in game.refuses("resolve --from stal --range 5 --target horn --roll")
    game.do("active", "hornet screen")

    # 2 + 1 + 1 + 2 and a re-roll of 1 fill the first generator, burn it out, and put 3 on the second.
    shot = game.resolve("2xB2 --from hornet --range 10 --target stalwart --dice 6,5,4,6,4,1")
    assert (shot["absorbed"], shot["damage"], points(game)) == (7, 0, [0, 1])
    assert game.ship("stalwart")["lost"] == ["Damage Shield (4 points)"]
    # Behind two screens 4, 5, 6 make 2. The submunition ignores them, and its 4 makes 1: row 1 is gone.
    shot = game.resolve("--from stalwart --also submunition --range 5 --target hornet --dice 4,5,6,1,2,4,1")
    assert (shot["hull"], shot["threshold"]) == (3, 6)
    # The drive, two fire controls, two screens, the projector, two beams and the torpedo.
    check = game.resolve("threshold --target hornet --dice 5,1,1,6,1,1,6,1,1")
    assert [part["id"] for part in check["lost"]] == ["screen.1", "beam.1"]
    assert game.ship("hornet")["checks_due"] == []
    game.do("assign", "stalwart damage-shield=3")
    game.do("assign", "hornet B2")
    # Three parties need 4. It returns with 3 marks, and 5 - 3 clears two; 3 - 3 clears none. One party needs 6.
    game.do("end-turn", "--dice 4,5,3,5")
    assert (points(game), game.ship("stalwart")["lost"], game.marks("hornet", "beam")) == ([3, 1], [], ["beam.1"])

    game.do("active", "hornet projector")
    assert "has no `submunition`" in game.refuses("resolve submunition --from stalwart --range 5 --roll")
    # 2 + 2 + 1 and a re-roll of 1, less the projector's 3: row 2 is gone.
    shot = game.resolve("--from stalwart --range 10 --target hornet --dice 6,6,5,5,2")
    assert (shot["absorbed"], shot["hull"], shot["threshold"]) == (3, 3, 5)
    # Seven systems are left to fail on 5, and then three core systems on 6.
    check = game.resolve("threshold --target hornet --dice 5,4,4,4,4,4,4,5,5,6")
    assert ([part["id"] for part in check["lost"]], game.ship("hornet")["thrust"]) == (["drive.1", "power-core.1"], 2)
    # One beam does 2. The torpedo's 6 takes the last 2 points and burns out both; half of the rest goes to the hull.
    shot = game.resolve("--from hornet --range 10 --target stalwart --dice 5,4,3,6")
    assert (shot["absorbed"], boxes(game, "stalwart")) == (4, [0, 2, 18])
    assert game.ship("stalwart")["lost"] == ["2× Damage Shield (4 points)"]
    game.do("assign", "stalwart void=2")
    # Its stars were on boxes 4, 8 and 12.
    assert "has 2 free" in game.refuses("game assign g.game hornet power-core=3")
    game.do("assign", "hornet power-core=2")
    game.do("end-turn", "--dice 5,4,4")
    assert (boxes(game, "stalwart"), game.marks("hornet", "shield-projector")) == ([1, 2, 18], [])

    game.do("active", "hornet screen")
    # One generator stops the 4.
    assert game.resolve("--from stalwart --range 10 --target hornet --dice 5,4,1")["damage"] == 1
    # The 6 takes the void box and an armour box; its re-roll goes to the hull; the torpedo misses.
    game.resolve("--from hornet --range 10 --target stalwart --dice 6,1,2,4")
    assert (boxes(game, "stalwart"), boxes(game, "hornet")) == ([0, 1, 17], [0, 0, 5])
    assert "explodes" in game.do("end-turn", "--dice 5")
    status = game.run("game status g.game --json").json
    assert (status["turn"], [ship["destroyed"] for ship in status["ships"]]) == (4, [False, False, True, False])
    assert "Wrote 2 ships" in game.run("render red.yaml --game g.game --format svg").out
    assert "is destroyed" in game.refuses("resolve damage 1 --target hornet")


def test_the_sample_of_format_1_opens_whole(game):
    """It is the battle above, with one step undone. Never rewrite it: add a sample for each new format."""
    Path("g.game").write_bytes((SAMPLES / "format-1.game").read_bytes())
    assert (boxes(game, "stalwart"), points(game), game.ship("hornet")["fate"]) == ([0, 1, 17], [0, 0], "destroyed")
    assert "Class-2 beam: 6 5 4 6" in game.do("log")
    game.do("undo")
    assert game.ship("hornet")["alerts"] == ["power core may explode"]
    assert game.resolve("--from stalwart --range 10 --target hornet")["not_fired"][0]["code"] == "already-fired"
    assert game.resolve("--from stalwart --range 10 --target hornet --again")["mean"] == 3 * 19 / 30


def test_a_printed_game_shows_what_a_player_would_have_written(game):
    game.run("game new w.game phalon/tuuloth ground/landfall craft/hive craft/hive")
    game.run("resolve --game w.game --from CH1 --target GT1 --range 10 --arc F --set close --roll --seed 1")
    game.run("resolve damage 50 --game w.game --target ST1")
    game.run("render --game w.game CH1 ST1 GT2 --format svg")
    assert Path("out/w-ch1.svg").read_text(encoding="utf-8").count(">C<") == 3
    assert ">414<" in Path("out/w-st1.svg").read_text(encoding="utf-8")
    craft = game.run("game status w.game --json").json["ships"][-3]
    assert f"{craft['id']} (Wasp)" in Path("out/w-gt2.svg").read_text(encoding="utf-8")
