"""Speed and memory, in C: the time of `python -c "import click"` in the same run.

Run it with `python tests/benchmark.py`, and name any jobs to time only those, as in `lookup svg`. Each run of a job is
a whole process, and lies between runs of C, so that both meet the same load. A figure is the median of those ratios.
"""

import compileall
import contextlib
import importlib.util
import io
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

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


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of the process and its workers. This and the peak are 0 where the system does not report them."""
    peak_megabytes: float


class Job(NamedTuple):
    title: str
    limit: float | None
    list_commands: Callable[[], list[str]]
    """Makes any files that the job needs, and returns its command lines. The slowest of them is reported."""
    runs: int = 7


def run_python(*arguments):
    start, cpu_seconds, peak = time.perf_counter(), 0, 0
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, process.returncode, usage = os.wait4(process.pid, 0)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.wait():
        sys.exit(f"failed: {' '.join(arguments)}")
    return Run(time.perf_counter() - start, cpu_seconds, peak)


def measure(command, runs):
    """Return a command's median time in C, its CPU time in C, its seconds and its peak megabytes."""
    rows, before = [], [run_python("-c", "import click") for _ in range(2)]
    for _ in range(runs):
        job = run_python("-m", "ftsheet", *shlex.split(command))
        after = [run_python("-c", "import click") for _ in range(2)]
        unit = Run(*map(statistics.median, zip(*before, *after, strict=True)))
        rows.append(
            (job.seconds / unit.seconds, job.cpu_seconds / (unit.cpu_seconds or 1), job.seconds, job.peak_megabytes)
        )
        before = after
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def folder_of(count):
    """Each ship is a file of its own, so that nothing is shared between them."""
    folder = Path(f"ships-{count}")
    folder.mkdir(exist_ok=True)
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
    return " ".join("30" if word == "14" else word for word in shot) + " --again --seed 1"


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
    run_python("-m", "ftsheet", "game", "new", "duel.game", "nac/victoria", "nac/valley-forge")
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
        unit, seconds, comparison = statistics.median(units), statistics.median(run["seconds"] for run in now), " | "
        if before:
            seconds_before = statistics.median(run["seconds"] for run in before)
            comparison = f"{1000 * seconds_before / unit:.0f} | {seconds_before / seconds:.1f}"
        print(f"| {title} | {1000 * seconds / unit:.1f} | {comparison} | {seconds * 1e6:.0f} us |", flush=True)


def report_designer(changes=40):
    """Print the server's part of one change by a form: the text is rewritten, checked, costed and drawn."""
    from ftsheet.editing.new_documents import copy_stock
    from ftsheet.web.design_index import DesignIndex
    from ftsheet.web.designer.edits import edit_draft
    from ftsheet.web.forms import Form

    index = DesignIndex([])
    print("| The server's part of a change in the designer | CPU time in C | Limit | CPU time |\n|---|---|---|---|")
    for ship in ("nac/vandenburg", "nac/valley-forge"):
        answer, times = edit_draft(index, Form({"text": copy_stock(ship)})), []
        for _ in range(changes):
            # Each mass is new, so that no sheet has been drawn before.
            values = answer["values"] | {"mass": answer["values"]["mass"] + 1}
            request, start = json.dumps({"text": answer["text"], "values": values}), time.process_time()
            reply = json.dumps(edit_draft(index, Form(json.loads(request))))
            times.append(time.process_time() - start)
            answer = json.loads(reply)
        seconds, unit = statistics.median(times), statistics.median(cpu_seconds_of_c() for _ in range(5))
        print(f"| {ship} | {seconds / unit:.2f} | 1 | {1000 * seconds:.0f} ms |", flush=True)


def own_design():
    """A player's own file is parsed and validated on each run, as a stock design is not."""
    return shutil.copy(DESIGNS / "nac" / "victoria.yaml", "own.yaml")


TARGET = "--range 10 --armour 10 --hull 66"
DUEL = "simulate nac/vandenburg nac/vandenburg --seed 1 --workers 2"
FLEETS = "simulate examples/home-fleet examples/home-fleet --seed 1 --workers 2"
JOBS = {
    "lookup": Job("A usual lookup", 1.5, lambda: ["resolve 2xB3 3xB2 --range 14 --screen 1"], 101),
    "fire": Job(
        "A stock ship's fire at another", 2.5, lambda: ["resolve --from nac/victoria -r 14 --target esu/rostov"], 51
    ),
    "dice": Job("60 beam dice against 10 armour and 66 hull", 4, lambda: [f"resolve 20xB3 {TARGET}"]),
    "shield": Job(
        "30 beam dice against the slowest shield",
        15,
        lambda: [f"resolve 10xB3 {TARGET} --shield '{shield}'" for shield in SHIELDS],
        3,
    ),
    "pairing": Job("The slowest stock pairing", 20, lambda: [f"resolve {line}" for line in SLOWEST_PAIRINGS], 3),
    "worst": Job("The worst question known", 60, lambda: [f"resolve {line}" for line in WORST_QUESTIONS], 1),
    "game": Job("A shot in a game of 40 ships and 2,000 steps", 5, lambda: [long_battle()]),
    "pdf": Job("One stock ship to PDF", 7, lambda: ["render nac/victoria --format pdf"]),
    "own-pdf": Job("One ship to PDF, from a player's file", 7, lambda: [f"render {own_design()} --format pdf"]),
    "sheets": Job("91 ships' sheets in one PDF", 12, lambda: [f"book {folder_of(91)} --sheets-only"], 15),
    "svg": Job("91 SVG files", 12, lambda: [f"render {folder_of(91)} --format svg"], 15),
    "book": Job("A whole book of 100 ships", None, lambda: [f"book {folder_of(100)}"], 3),
    "large-book": Job("A whole book of 1,000 ships", None, lambda: [f"book {folder_of(1000)}"], 1),
    # The lab's limits are for two workers on two cores. Its longest run shows that memory does not grow.
    "duels": Job("1,000 Vandenburg duels", 150, lambda: [DUEL], 3),
    "close-duels": Job("The same at 12 mu", 60, lambda: [f"{DUEL} --range 12"], 3),
    "fleets": Job("100 battles of the home fleet against itself", 300, lambda: [f"{FLEETS} --battles 100"], 1),
    "many-duels": Job("10,000 Vandenburg duels", None, lambda: [f"{DUEL} --battles 10000"], 1),
}


def report_jobs(jobs):
    print("| Job | C | Limit | CPU time in C | Time | Peak memory |\n|---|---|---|---|---|---|")
    for job in jobs:
        in_c, cpu_in_c, seconds, peak = max(measure(command, job.runs) for command in job.list_commands())
        cells = [job.title, f"{in_c:.3g}", job.limit, f"{cpu_in_c:.3g}", f"{seconds:.2f} s", f"{peak:.0f} MB"]
        print("|", " | ".join(str(cell or "") for cell in cells), "|", flush=True)


def main(names):
    known = [*JOBS, "volleys", "designer"]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no job `{unknown[0]}`. The jobs are {', '.join(known)}.")
    names = names or known
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(importlib.util.find_spec("ftsheet").origin).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        if jobs := [JOBS[name] for name in names if name in JOBS]:
            report_jobs(jobs)
        if "volleys" in names:
            print()
            report_volleys()
        if "designer" in names:
            print()
            report_designer()


if __name__ == "__main__":
    main(sys.argv[1:])
