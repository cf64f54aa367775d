"""Speed and memory, in C: the time of `python -c "import click"` in the same run.

Run it with `python tests/benchmark.py`. Each figure is the least of several whole-process runs, since the noise of a
busy machine only ever adds. Peak memory is shown where the system reports it. With the argument `jobs`, `lab` or
`volleys` it times only that part.
"""

import compileall
import contextlib
import importlib.util
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DESIGNS = ROOT / "designs"
BASELINE = "7f2a4f7"
GROUPS = ["nac", "nsl", "fse", "esu", "merchant", "kravak", "phalon", "savasku"]
SHIELDS = [
    *("damage-shield-6", "ranged-damage-shield-6", "globular-shield-7", "globular-shield-7 collapse"),
    *("gravitic-shield-2", "kinetic-shield-2", "me-shield-4", "pinpoint-shield", "pinpoint-shield simple"),
    *("shield-projector", "void-shield-6", "holofield", "damage-shield-6 original"),
]
SLOWEST_PAIRINGS = [
    "--from continuum/nightjar --target phalon/voth --arc F --range 4 --active none",
    "--from nac/valley-forge --target phalon/voth --arc F --range 4",
    "--from continuum/narwhal --target showcase/fencer --arc F --range 4",
    "--from showcase/fencer --target showcase/fencer --arc F",
    "--from esu/komarov --target showcase/fencer --arc F",
    "--from continuum/pangolin --target showcase/anvil --arc F",
]
HEAVY_TARGET = "--shield pinpoint-shield-10 --armour 20,10,5,5,5,5,5,5 --hull 300"
WORST_QUESTIONS = [
    f"500xB1 --range 5 {HEAVY_TARGET}",
    f"100xB3 100xPT 50xK3 --firecons 1 {HEAVY_TARGET}",
    f"B5 B4 20xB3 50xB2 250xB1 50xPT {HEAVY_TARGET} --shield me-shield-4 --shield screen-2 --shield holofield"
    " --shield damage-shield-6 --shield reflex-field --shield globular-shield-7",
]


def measure(arguments, runs):
    """Seconds, and peak megabytes."""
    best, peak = float("inf"), None
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode, peak = status, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        if process.wait():
            sys.exit(f"failed: {' '.join(arguments)}")
        best = min(best, time.perf_counter() - start)
    return best, peak


def folder_of(count):
    """Each ship is a file of its own, so that nothing is shared between them."""
    folder = Path(f"ships-{count}")
    folder.mkdir()
    stock = [path for group in GROUPS for path in sorted((DESIGNS / group).glob("*.yaml"))]
    for number in range(count):
        shutil.copy(stock[number % len(stock)], folder / f"ship-{number}.yaml")
    return str(folder)


def long_battle(ships=40, steps=2000):
    """Every ship is of a different class. The steps are real shots and corrections, repeated."""
    from ftsheet.cli.main import run
    from ftsheet.gamefile import disk

    path, designs = Path("battle.game"), sorted(Path(folder_of(ships)).iterdir())
    with contextlib.redirect_stdout(io.StringIO()):
        run(["game", "new", str(path), *map(str, designs)])
        log = disk.read_log(path.read_bytes(), path)
        firer, target = (key for key, ship in log.ships.items() if ship["class"] in ("Victoria", "Valley Forge"))
        shot = ["resolve", "--game", str(path), "--from", firer, "--range", "14", "--target", target, "--roll"]
        run([*shot, "--seed", "2"])
    log = disk.read_log(path.read_bytes(), path)
    fired = log.steps[0]
    marks = fired["changes"][target]["mark"]
    mended = {
        "step": 0,
        "turn": 1,
        "title": "Cleared by hand",
        "changes": {target: {"clear": marks, "drop": ["checks"]}},
    }
    for number in range(2, steps + 1):
        log.add((fired if number % 2 else mended) | {"step": number})
    disk.write_log(path, log)
    # A light hit, so that the target outlasts the runs, each of which fires the same weapons.
    return [*("30" if word == "14" else word for word in shot), "--again", "--seed", "1"]


def unpack_baseline():
    """Return the source folder of the commit that volleys are compared with, or None if git cannot give it."""
    try:
        archive = subprocess.run(["git", "-C", ROOT, "archive", BASELINE], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(BASELINE)
    return Path(BASELINE, "src").resolve()


def time_volleys(source, firecons, duels=100):
    """Return what benchmark_volleys.py reports when it is run with the ftsheet in a source folder."""
    command = [sys.executable, ROOT / "tests" / "benchmark_volleys.py", "duel.game", str(duels), str(firecons)]
    environment = os.environ | {"PYTHONPATH": str(source)}
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def cpu_seconds_of_c():
    """Return the CPU time of `python -c "import click"`, which a busy machine disturbs less than the clock's."""
    command = [sys.executable, "-c", "import click, time; print(time.process_time())"]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def report_volleys(rounds=3):
    """Print the cost of 1,000 volleys now and at the baseline. The two take turns, so that both meet the same load."""
    measure(["-m", "ftsheet", "game", "new", "duel.game", "nac/victoria", "nac/valley-forge"], runs=1)
    baseline = unpack_baseline()
    print(f"| 1,000 rolled volleys in memory | C | C at {BASELINE} | Times faster | One volley |")
    print("|---|---|---|---|---|")
    for title, firecons in (("With enough fire controls", 2), ("With too few", 1)):
        units, now, before = [], [], []
        for _ in range(rounds):
            units += [cpu_seconds_of_c() for _ in range(3)]
            now.append(time_volleys(ROOT / "src", firecons))
            if baseline:
                before.append(time_volleys(baseline, firecons))
        if len({run["checksum"] for run in now + before}) > 1:
            print(f"The duels no longer go as they did at {BASELINE}, so the comparison is rough.", file=sys.stderr)
        unit, seconds, comparison = min(units), min(run["seconds"] for run in now), " | "
        if before:
            seconds_before = min(run["seconds"] for run in before)
            comparison = f"{1000 * seconds_before / unit:.0f} | {seconds_before / seconds:.1f}"
        print(f"| {title} | {1000 * seconds / unit:.1f} | {comparison} | {seconds * 1e6:.0f} us |", flush=True)


def report(title, limit, *commands, runs=5):
    unit = measure(["-c", "import click"], 9)[0]
    seconds, peak = max(measure(["-m", "ftsheet", *command], runs) for command in commands)
    memory = f"{peak:.0f} MB" if peak else ""
    print(f"| {title} | {seconds / unit:.1f} | {limit} | {seconds:.2f} s | {memory} |", flush=True)


def report_lab():
    """The limits are for two workers on two cores. The longest run shows that memory does not grow."""
    print("| Battles in the lab | C | Limit | Time | Peak memory |\n|---|---|---|---|---|")
    duel = ["simulate", "nac/vandenburg", "nac/vandenburg", "--seed", "1", "--workers", "2"]
    fleets = ["simulate", "examples/home-fleet", "examples/home-fleet", "--seed", "1", "--workers", "2"]
    report("1,000 Vandenburg duels", 150, duel, runs=2)
    report("The same at 12 mu", 60, [*duel, "--range", "12"], runs=2)
    report("100 battles of the home fleet against itself", 300, [*fleets, "--battles", "100"], runs=1)
    report("10,000 Vandenburg duels", "", [*duel, "--battles", "10000"], runs=1)


def report_jobs():
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(importlib.util.find_spec("ftsheet").origin).parent, quiet=1)
    print("| Job | C | Limit | Time | Peak memory |\n|---|---|---|---|---|")
    target = ["--range", "10", "--armour", "10", "--hull", "66"]
    report("A usual lookup", 2, ["resolve", "2xB3", "3xB2", "--range", "14", "--screen", "1"], runs=15)
    report(
        "A whole ship at another", "", ["resolve", "--from", "nac/victoria", "--range", "14", "--target", "esu/rostov"]
    )
    report("60 beam dice, 10 armour, 66 hull", 4, ["resolve", "20xB3", *target], runs=9)
    report(
        "30 beam dice, the slowest shield", 15, *(["resolve", "10xB3", *target, "--shield", s] for s in SHIELDS), runs=2
    )
    report("The slowest stock pairing", 20, *(["resolve", *line.split()] for line in SLOWEST_PAIRINGS), runs=2)
    report("The worst question known", 60, *(["resolve", *line.split()] for line in WORST_QUESTIONS), runs=1)
    report("A shot in a game of 40 ships and 2,000 steps", 5, long_battle())
    report("One ship to PDF", 7, ["render", "nac/victoria", "--format", "pdf"])
    report("91 ships' sheets in one PDF", 18, ["book", folder_of(91), "--sheets-only"])
    report("91 SVG files", "", ["render", "ships-91", "--format", "svg"], runs=3)
    report("A whole book of 100 ships", "", ["book", folder_of(100)], runs=2)
    report("A whole book of 1,000 ships", "", ["book", folder_of(1000)], runs=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        parts = {"jobs": report_jobs, "lab": report_lab, "volleys": report_volleys}
        for name in sys.argv[1:] or parts:
            parts[name]()
            print()
        os.chdir(DESIGNS)
