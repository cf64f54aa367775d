"""Every procedure in the registry gives the same JSON on the command line and in Python."""

import shutil
from pathlib import Path

import pytest

import ftsheet
from ftsheet.procedures import registry
from tests.support.ships import design_file

GAME = "battle.game"
IN_GAME = f"--game {GAME}"
KESTREL, EMBER, BASTION, WRAITH = (f"hardpoint/{name}" for name in ("kestrel", "ember", "bastion", "wraith"))

# Each case is the words after the procedure's name, and the same as Python's arguments and keywords.
CASES = {
    "fire": [
        ("2xB3 3xB2 --screen 1", ["2xB3", "3xB2"], {"screen": 1}),
        ("K3 -r 9.5 --armour 4,2 --dice 4,2", ["K3"], {"range": 9.5, "armour": [4, 2], "dice": [4, 2]}),
        ("--from fse/suffren --range 5", [], {"firer": "fse/suffren", "range": 5}),
        ("3xPDS --range 5 --target craft/wasp", ["3xPDS"], {"range": 5, "target": "craft/wasp"}),
        ("2xPDS --at heavy --strength 4", ["2xPDS"], {"at": "heavy", "strength": 4}),
        (
            f"{IN_GAME} --from furious --target tibet --range 9 --roll --seed 3",
            [],
            {"game": Path(GAME), "from_": "furious", "target": "tibet", "range": 9, "roll": True, "seed": 3},
        ),
    ],
    "bombard": [("2 --target ground/landfall", [2], {"target": "ground/landfall"})],
    "damage": [
        ("6 --shield 2xdamage-shield-4", [6], {"shield": "2xdamage-shield-4"}),
        (f"7 {IN_GAME} --target tibet", [7], {"game": GAME, "target": "tibet"}),
    ],
    "crossing": [("ranged-damage-shield-6 --radius 3", ["ranged-damage-shield-6"], {"radius": 3})],
    "meteors": [("--density 4 --at-craft 6", [], {"density": 4, "at_craft": 6})],
    "debris": [("--mass 120 --velocity 12 --hull 19", [], {"mass": 120, "velocity": 12, "hull": 19})],
    "threshold": [("--target esu/tibet --row 2", [], {"target": "esu/tibet", "row": [2]})],
    "emp-hits": [("drive firecon --target nac/furious", ["drive", "firecon"], {"target": "nac/furious"})],
    "repair": [("firecon=2 drive --dice 5,2", [["firecon=2", "drive"]], {"dice": (5, 2)})],
    "regenerate": [("2xdamage-shield-4 --marks 4,1", ["2xdamage-shield-4"], {"marks": [4, 1]})],
    "point-defence": [("3xPDS --at salvo", ["3xPDS"], {"at": "salvo"})],
    "raid": [("nac/furious 2xSML --allot pds=2,1", ["nac/furious", ["2xSML"]], {"allot": ["pds=2,1"]})],
    "dogfight": [('"5 standard" "6 heavy"', ["5 standard", "6 heavy"], {})],
    "morale": [("4 --dice 5", [4], {"dice": [5]})],
    "move": [("-2 --thrust 4 --velocity 8 --course 3", [-2], {"thrust": 4, "velocity": 8, "course": 3})],
    "game order": [(f"{GAME} tibet +2 furious S1", [GAME, "tibet", +2, "furious", "S1"], {})],
    "board": [("3 --marines 1 --teams 2,1", [3], {"marines": 1, "teams": [2, 1]})],
    "track": [
        (
            "--from nac/furious --arc FS --range 20 --range 9",
            [],
            {"firer": "nac/furious", "arc": "FS", "range": [20, 9]},
        )
    ],
    "roll": [("power-core --roll --seed 1", ["power-core"], {"roll": True, "seed": 1})],
    "game new": [("other.game nac/huron esu/rostov", ["other.game", "nac/huron", "esu/rostov"], {})],
    "game recover": [("damaged.game other.game", ["damaged.game", "other.game"], {})],
    "game status": [(f"{GAME} tibet", [GAME, "tibet"], {})],
    "game log": [(f"{GAME} --last 1", [GAME], {"last": 1})],
    "game active": [(f"{GAME} furious none", [GAME, "furious", "none"], {})],
    "game go-active": [(f"{GAME} shade", [GAME, "shade"], {})],
    "game assign": [(f"{GAME} tibet firecon=2", [GAME, "tibet", "firecon=2"], {})],
    "game mark": [(f"{GAME} tibet 2xhull pds --for-good", [GAME, "tibet", "2xhull", "pds"], {"for_good": True})],
    "game clear": [(f"{GAME} tibet firecon", [GAME, "tibet", "firecon"], {})],
    "game fire": [(f"{GAME} 'furious tibet 9' --seed 2", [GAME, "furious tibet 9"], {"seed": 2})],
    "game launch": [(f"{GAME} CVL1:1", [GAME, "CVL1:1"], {})],
    "game report": [(GAME, [GAME], {})],
    "game overhaul": [(f"{GAME} tibet --budget 5", [GAME, "tibet"], {"budget": 5})],
    "game refit": [(f"{GAME} other.game tibet esu/tibet", [GAME, "other.game", "tibet", "esu/tibet"], {})],
    "game survivors": [(f"{GAME} left.yaml tibet", [GAME, "left.yaml", "tibet"], {})],
    "game undo": [(GAME, [GAME], {})],
    "game redo": [("undone.game", ["undone.game"], {})],
    "game end-turn": [(f"{GAME} --seed 1", [GAME], {"seed": 1})],
    "hardpoint fire": [
        (
            f"plasma --from {EMBER} --target {KESTREL} --range short --heat 12 --target-evading",
            ["plasma"],
            {"firer": EMBER, "target": KESTREL, "range": "short", "heat": 12, "target_evading": True},
        ),
        (
            f"railgun {IN_GAME} --from kestrel --target ember --successes 2 --extra-system engines",
            ["railgun"],
            {"game": GAME, "firer": "kestrel", "target": "ember", "successes": 2, "extra_system": "engines"},
        ),
    ],
    "hardpoint pursue": [
        (
            f"salvo --from {BASTION} --target {KESTREL} --missiles 2 --hull-damage 3 --successes 1",
            ["salvo"],
            {"firer": BASTION, "target": KESTREL, "missiles": 2, "hull_damage": 3, "successes": 1},
        )
    ],
    "hardpoint lock": [
        (f"salvo --from {BASTION} --target {KESTREL}", ["salvo"], {"firer": BASTION, "target": KESTREL})
    ],
    "hardpoint intercept": [
        (f"--target {KESTREL} --torpedoes 1 --trials 0,2", [], {"target": KESTREL, "torpedoes": 1, "trials": [0, 2]})
    ],
    "hardpoint break-lock": [(f"--from {WRAITH} --ally {EMBER}", [], {"firer": WRAITH, "ally": EMBER})],
    "hardpoint chaff": [(f"--from {KESTREL} --break-lock", [], {"firer": KESTREL, "break_lock": True})],
    "hardpoint jam": [(f"--from {WRAITH} --heat 4", [], {"firer": WRAITH, "heat": 4})],
    "hardpoint orders": [
        (f"--from {EMBER} --not-evading --on overburn", [], {"firer": EMBER, "evading": False, "on": ["overburn"]})
    ],
    "hardpoint damage": [(f"8 --target {EMBER} --system screen=1", [8], {"target": EMBER, "system": "screen=1"})],
    "hardpoint trial": [
        (f"overheat plasma --from {EMBER} --successes 0", ["overheat", "plasma"], {"firer": EMBER, "successes": 0})
    ],
    "hardpoint repair": [
        (f"engines --from {EMBER} --damaged engines=3", ["engines"], {"firer": EMBER, "damaged": ["engines=3"]})
    ],
    "hardpoint restore": [(f"screen --from {KESTREL} --overload 3", ["screen"], {"firer": KESTREL, "overload": 3})],
    "hardpoint contain": [(f"fire --from {KESTREL} --successes 1", ["fire"], {"firer": KESTREL, "successes": 1})],
    "hardpoint reload": [
        (
            f"driver --from {BASTION} --just-fired --boons 2",
            ["driver"],
            {"firer": BASTION, "just_fired": True, "boons": 2},
        )
    ],
    "hardpoint resupply": [
        (f"chaff --from {KESTREL} --spent chaff=2", ["chaff"], {"firer": KESTREL, "spent": "chaff=2"})
    ],
    "hardpoint end-round": [(f"--from {EMBER} --heat 9", [], {"firer": EMBER, "heat": 9})],
}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """A folder with a game of one step, a damaged copy, and a copy with that step undone."""
    folder = tmp_path_factory.mktemp("games")
    shade = design_file("stealth-hull-2", file=folder / "shade.yaml", name="Shade", rules="continuum")
    ftsheet.run("game new", folder / GAME, "nac/furious", "esu/tibet", KESTREL, EMBER, shade, "nac/inflexible")
    ftsheet.run("game mark", folder / GAME, "tibet", "firecon")
    (folder / "damaged.game").write_bytes((folder / GAME).read_bytes() + b'{"step": 2, "tu')
    ftsheet.run("game undo", shutil.copy(folder / GAME, folder / "undone.game"))
    return folder


def test_every_procedure_has_a_case():
    assert sorted(CASES) == sorted(registry.all_names())


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, cases in CASES.items() for case in cases], ids=str)
def test_the_command_line_and_python_agree(cli, games, monkeypatch, tmp_path, name, case):
    words, arguments, keywords = case
    monkeypatch.chdir(shutil.copytree(games, tmp_path / "command"))
    printed = cli(f"{'' if name.startswith('game ') else 'resolve'} {name} {words} --json")
    assert printed.status == 0, printed.err
    saved = Path(GAME).read_bytes()

    monkeypatch.chdir(shutil.copytree(games, tmp_path / "python"))
    assert ftsheet.run(name, *arguments, **keywords) == printed.json
    assert printed.json and Path(GAME).read_bytes() == saved
