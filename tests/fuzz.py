"""Mangled input for every parser of ours. Each must give an answer or a clear refusal, and soon.

test_fuzz.py runs a few seeded rounds. For a long run: `python -m tests.fuzz MINUTES [PARSER...]`.
"""

import contextlib
import io
import json
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
from pathlib import Path

import yaml

from ftsheet.battle.status import game_status
from ftsheet.design.stock import stock_files
from ftsheet.drawing.icon_parser import IconError
from ftsheet.drawing.icons import icon_from
from ftsheet.gamefile import lines
from ftsheet.gamefile.play import open_game
from ftsheet.messages.problems import InputError
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.rules.formula import evaluate
from ftsheet.rules.short_form import read_short_form
from tests.support.builder_files import everything, saved_ship
from tests.support.listings import STYLES
from tests.support.mangling import ODDMENTS, command, mangled_text, scrambled, spliced
from tests.support.ships import ROOT, write

MATHS = (
    "rating mass ( ) ( ) + - * / ^ ** 0 1 2 64 0.5 1e999 1j , < == if else max( min( pct( ceil( ' [ ] . \0 ² 9999999999"
)
SVG = [
    "1e999",
    "-1",
    "0",
    "nan",
    "",
    "99999",
    "1e-320",
    "A",
    "z",
    "#",
    "%",
    "scale(0)",
    "<g>",
    "</g>",
    "&#0;",
    '"',
    "rotate(",
]
SHIPS = ["nac/victoria", "phalon/voth", "savasku/var-arr-sha", "continuum/narwhal", "showcase/prism", "craft/wasp"]
SHIPS += ["ground/bastion", "ground/landfall", "hardpoint/ember", "showcase/fencer", "fse/suffren", "continuum/rookery"]
SHIELDED = [f"showcase/{name}" for name in ("anvil", "buckler", "bulwark", "citadel", "mirage", "pearl", "thistle")]
SHIELDED += ["continuum/nightjar", "continuum/pangolin", "craft/hive", "savasku/thy-sa-teth", "kravak/ko-san"]
PLAYED = {
    "kind": "fleet",
    "name": "Played",
    "ships": [
        {"id": key, "design": name}
        for key, name in zip("ABCD", ("nac/victoria", "fse/suffren", "nac/furious", "nac/inflexible"), strict=True)
    ],
}
OWN = ("continuum", "craft", "examples", "ground", "hardpoint", "showcase")


def system_words(chooser, catalogue):
    name, entry = chooser.choice(list(catalogue.systems.items()))
    words = [*entry.get("variants", ()), *(f"{key}={chooser.choice('0129')}" for key in entry.get("settings", ()))]
    rating = f"-{chooser.choice([1, 2, 3, 5])}" * ("rating" in entry)
    return " ".join([name + rating, *chooser.sample(words, min(len(words), chooser.choice([0, 0, 1, 2])))])


def short_form(chooser):
    catalogue = edition(chooser.choice(list(EDITIONS)))
    words = [system_words(chooser, catalogue), *chooser.choices(ODDMENTS, k=chooser.randrange(4))]
    text = chooser.choice(["", " "]).join(chooser.sample(words, len(words)))
    try:
        return bool(read_short_form(text, catalogue).name)
    except InputError as failure:
        assert "\n" not in str(failure)


def formula(chooser):
    text = chooser.choice(["", " "]).join(chooser.choices(MATHS.split(), k=chooser.choice([1, 3, 3, 5, 9, 99])))
    with contextlib.suppress(InputError):
        return evaluate(text, {"rating": 3, "mass": 0, "ship_mass": 80}) is not None


def icon(chooser):
    text = chooser.choice(sorted((ROOT / "icons").glob("*.svg"))).read_text(encoding="utf-8")
    numbers = list(re.finditer(r"-?[0-9.]+", text))
    start, end = chooser.choice(numbers).span()
    text = text[:start] + chooser.choice(SVG) + text[end:] if chooser.random() < 0.6 else spliced(text, SVG, chooser)
    with contextlib.suppress(IconError):
        return bool(icon_from(text.encode(), 7, 0.27).paths)


def dice(chooser):
    """And all else that `resolve` is typed with."""
    rules = chooser.choice(list(EDITIONS))
    system, ship = system_words(chooser, edition(rules)), chooser.choice(SHIPS)
    faces = ",".join(chooser.choices([*"123456" * 30, *ODDMENTS], k=chooser.choice([1, 2, 3, 4, 9])))
    at = chooser.choice([["--target", ship], ["--shield", system_words(chooser, edition(rules))], ["--hull", 9], []])
    fire = [*at, "--range", chooser.choice([0, 3, 3, 7, "12,5", 25, "x"]), "--target-speed", 9]
    words = chooser.choice(
        [
            [system, *fire],
            [system, *fire],
            [
                "--from",
                chooser.choice(SHIPS),
                "--arc",
                chooser.choice(["F", "FP", "A", "S", "200"]),
                "--one-shot",
                *fire,
            ],
            ["damage", chooser.choice([0, 3, 99]), *at],
            ["threshold", "--target", ship, "--row", chooser.choice(["1", "2,3", "9"])],
            [chooser.choice(["repair", "emp-hits"]), system, "--target", ship],
            ["regenerate", system, "--marks", faces[0]],
            [chooser.choice(["point-defence", "dogfight"]), system],
        ]
    )
    return not command(
        "resolve", *words, "--rules", rules, *chooser.choice([["--dice", faces], ["--roll"], ["--roll"]])
    )


def design(chooser):
    text = chooser.choice(
        [path for name, path in stock_files().items() if chooser.random() < 0.2 or name.startswith(OWN)]
    ).read_text(encoding="utf-8")
    data = yaml.safe_load(text)
    if "ships" in data or "squadrons" in data:
        data["ships"], data["squadrons"] = [{"design": "nac/huron", "names": ["A"]}], []
    text = yaml.safe_dump(scrambled(data, chooser))
    if isinstance(data.get("systems"), list) and chooser.random() < 0.4:
        extra = system_words(chooser, edition(data.get("rules", "fleet-book"))) + chooser.choice(["", " F", " FP F FS"])
        text = yaml.safe_dump(data | {"systems": [*data["systems"], extra]})
    write("ship.yaml", spliced(text, ":-[]{}&*!|>'\"#\t\n", chooser) if chooser.random() < 0.2 else text)
    command("check", "ship.yaml", chooser.choice(["--json", "--text", "--bills"]))
    return not command("render", "ship.yaml", "--force", "--format", "svg")


def mangled_ship(chooser):
    ship = everything() | {"points": 5, "cpv": 5}
    content = chooser.choice([ship, ship, {"name": "F", "ships": [ship]}, [{"ships": [ship, saved_ship()]}]])
    for _ in range(chooser.choice([1, 1, 2, 4])):
        content = scrambled(content, chooser)
    text = json.dumps(content)
    return spliced(text, '"\\{}[],:-e0', chooser) if chooser.random() < 0.1 else text


def builder_file(chooser):
    return not command("import", write("ship.json", mangled_ship(chooser)), "-o", "imported", "--force")


def listing(chooser):
    listed = chooser.choice([*SHIPS, *SHIELDED, "examples/frontier", "hardpoint/bastion"])
    command("check", "--text", listed, out=(ours := io.StringIO()))
    text = "".join(chooser.choices([*STYLES.values(), ours.getvalue(), ours.getvalue()], k=chooser.choice([1, 1, 2])))
    return not command("import", write("post.txt", mangled_text(text, chooser)), "-o", "imported", "--force")


def spreadsheet(chooser):
    command("export", chooser.choice(SHIPS + SHIELDED), "--format", "csv", "-o", "navy.csv", "--force")
    text = mangled_text(Path("navy.csv").read_text(encoding="utf-8"), chooser)
    return not command("import", write("navy.csv", text), "-o", "imported", "--force")


def game_file(chooser):
    """Each line has a true checksum, or it would be refused before it was read."""
    _, *body = (ROOT / "tests/gamefile/samples/format-1.game").read_text(encoding="utf-8").splitlines()
    kept = body[: chooser.randrange(8, len(body) + 1)]
    index = chooser.randrange(len(kept))
    line = scrambled(lines.decode_line(kept[index]), chooser)
    kept[index] = lines.encode_line(line) if isinstance(line, dict) and line else json.dumps(line)
    text = "\n".join([lines.header(len(kept)), *kept])
    write("g.game", spliced(text, ODDMENTS, chooser) if chooser.random() < 0.1 else text)
    Path("n.game").unlink(missing_ok=True)
    uses = [
        "game status g.game",
        "game status g.game stal",
        "game log g.game",
        "game end-turn g.game",
        "game undo g.game",
    ]
    uses += ["game new n.game g.game", "game recover g.game n.game", "render --game g.game horn --format svg"]
    uses += [f"resolve {w} --target horn --roll --game g.game" for w in ("--from stal -r 9", "threshold", "repair")]
    return not command(*chooser.choice(uses).split())


def battle(chooser):
    """Any orders, in any order, leave a game that opens, with just the hull that its answers said."""
    Path("b.game").unlink(missing_ok=True)
    command("game", "new", "b.game", *chooser.sample(SHIPS + SHIELDED, 3))
    for _ in range(12):
        game = open_game(Path("b.game"))
        before = {ship["id"]: ship for ship in game_status(game)["ships"]}
        one, other = (before[key] for key in chooser.sample(list(before), 2))
        firer, target = (chooser.choice([ship["id"]] * 3 + [g["id"] for g in ship["groups"]]) for ship in (one, other))
        box = chooser.choice([*game.ship_state(one["id"]).boxes, "hull"])
        fire = f"--from {firer} --target {target} -r {chooser.choice([2, 9])} --target-arc F --set C --target-speed 9"
        at_game = [f"{fire} --one-shot"] * 4 + [f"threshold --target {target}", f"threshold --target {target} --row 3"]
        at_game += [f"repair {mark} --target {one['id']}" for mark in list(one["mendable"])[-1:]]
        at_game += [f"regenerate --target {target}", f"point-defence --from {firer} --target {target}"]
        at_game += [f"dogfight {firer} {target}", f"board 2 --target {target}", f"damage 9 --target {target}"]
        orders = [
            f"mark {one['id']} {box}",
            f"clear {one['id']} {chooser.choice([box, *one['marks']])}",
            "end-turn",
            "undo",
        ]
        orders += [f"active {one['id']} {kind}" for kind in one["shields"]]
        orders += [f"assign {one['id']} {mark}" for mark in list(one["mendable"])[:1]]
        if chooser.random() < 0.4:
            order, *words = chooser.choice(orders).split()
            command("game", order, "b.game", *words, *["--seed", 1] * (order == "end-turn"))
            continue
        words = [
            *chooser.choice(at_game).split(),
            "--game",
            "b.game",
            "--roll",
            "--seed",
            chooser.randrange(999),
            "--json",
        ]
        if not command("resolve", *words, out=(out := io.StringIO())) and "absorbed" in (
            said := json.loads(out.getvalue())
        ):
            left = open_game(Path("b.game")).ship_state(target).hull_left
            assert left == max(0, other["hull_left"] - said["hull"]), words
    return command("render", "--game", "b.game", chooser.choice([one["id"], "nobody"]), "--format", "svg") == 0


def scenario(chooser):
    data = yaml.safe_load((ROOT / "designs/scenarios/silent-buoy.yaml").read_text(encoding="utf-8"))
    write("scenario.yaml", yaml.safe_dump(scrambled(data, chooser)))
    Path("s.game").unlink(missing_ok=True)
    command("check", "scenario.yaml")
    return not command("game", "new", "s.game", "scenario.yaml") and not command("game", "report", "s.game")


def play_mangled(chooser, words, texts, pieces, *flags):
    """Give a command some texts, of which one may be mangled, in a new game. The game must open afterwards."""
    if not Path("start.game").exists():
        command("game", "new", "start.game", write("play.yaml", yaml.safe_dump(PLAYED)))
    shutil.copyfile("start.game", "p.game")
    if chooser.random() < 0.7:
        index = chooser.randrange(len(texts))
        texts[index] = spliced(texts[index], [*pieces, chooser.choice(ODDMENTS)], chooser)
    status = command(*words.split(), "--game" if words.startswith("resolve") else "--json", "p.game", *texts, *flags)
    assert open_game(Path("p.game")).everyone()
    return not status


def movement_order(chooser):
    orders = ["P2+1", "-2", "-", "S1 Roll", "+9 ET", "FTL", "TP1 MD2", "8 S2-1: 7"]
    texts = [chooser.choice(["A", "A,C", "all", "D"]), chooser.choice(orders), "B", chooser.choice(orders)]
    start = chooser.choice([[], ["--velocity", 8, "--course", spliced("12", ODDMENTS, chooser)]])
    return play_mangled(chooser, "game order", texts, [*"PS+-:,0 ", "ET", " A "], *start, "--seed", 1)


def shot(chooser):
    shots = ["A B 14", "B A 9 FP", "A B 5 F 2xB2 +SML", "B C 3 F struck=A aim=drive", "D:1 B 2", "A D:1 4 evasion=1"]
    pieces = [*"=+:x ", " power=3 ", " set=C ", " active=none ", " -1 "]
    return play_mangled(chooser, "game fire", chooser.sample(shots, 2), pieces, "--seed", 1)


def raid(chooser):
    texts = ["A", *chooser.sample(["B", "B 1 SML", "D:1", "D:1,2", "2xSML", "PBL3", "6 fighters"], 2)]
    allot = spliced(chooser.choice(["pds=1,1", "A=0,2", "C pds=1", "none"]), ["", "", *"=,09 ", *ODDMENTS], chooser)
    flags = chooser.choice([[], ["--escort", "C"], ["--burst", "C"]]) + chooser.choice([[], ["--allot", allot]])
    return play_mangled(chooser, "resolve raid", texts, [*":,x 09"], *flags, "--roll", "--seed", 1)


PARSERS = {
    each.__name__: each for each in (short_form, formula, icon, dice, design, builder_file, listing, spreadsheet)
}
PARSERS |= {each.__name__: each for each in (game_file, battle, scenario, movement_order, shot, raid)}


def main(minutes, *names):
    """A round is repeated by giving its parser `random.Random(seed)`."""
    for name in names or PARSERS:
        end, rounds, accepted, slowest = time.monotonic() + 60 * float(minutes), 0, 0, (0, 0)
        while (start := time.monotonic()) < end:
            seed, rounds = random.randrange(10**9), rounds + 1
            try:
                accepted += bool(PARSERS[name](random.Random(seed)))
            except Exception:
                print(f"{name}, seed {seed}: {traceback.format_exc(-2)}", flush=True)
            slowest = max(slowest, (time.monotonic() - start, seed))
        print(
            f"{name}: {rounds:,} rounds, {accepted:,} accepted; slowest {slowest[0]:.2f} s (seed {slowest[1]})",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(*sys.argv[1:])
        os.chdir(ROOT)
