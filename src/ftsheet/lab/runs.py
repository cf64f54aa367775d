"""A whole run of `simulate` or `worth`, with its pictures. Their names are checked before any battle is played."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.lab.limits import Settings
from ftsheet.lab.simulation import Simulation, replay, simulate
from ftsheet.lab.wording import describe_replay
from ftsheet.lab.workers import Progress
from ftsheet.lab.worth import Worth, find_worth

if TYPE_CHECKING:
    from ftsheet.lab.plots.files import FileName


class SimulationRun(NamedTuple):
    """A simulation, and the log of its first battle if that was replayed."""

    simulation: Simulation
    log: Sequence[str] = ()

    def as_json(self) -> dict[str, object]:
        """Return what `simulate --json` prints."""
        answer = self.simulation.as_json()
        if self.log:
            answer["log"] = [str(line) for line in self.log]
        return answer


def run_simulation(
    first: str,
    second: str,
    settings: Settings,
    progress: Progress | None,
    plot_file: "FileName | None",
    replay_file: "FileName | None",
) -> SimulationRun:
    """Play the battles, and draw their chart and the first of them into the files that are named."""
    if plot_file is None and replay_file is None:
        return SimulationRun(simulate(first, second, settings, progress))
    from ftsheet.lab.plots import files

    files.check_names(plot_file, replay_file)
    result = simulate(first, second, settings, progress)
    if plot_file is not None:
        files.save_simulation(result, Path(plot_file))
    if replay_file is None:
        return SimulationRun(result)
    battle = replay(first, second, settings)
    files.save_replay(result, battle, Path(replay_file))
    return SimulationRun(result, describe_replay(result, battle))


def run_worth(
    systems: Sequence[str],
    design: str,
    enemies: Sequence[str],
    settings: Settings,
    progress: Progress | None,
    plot_file: "FileName | None",
) -> Worth:
    """Find what systems are worth, and draw the chart into the file that is named."""
    if plot_file is None:
        return find_worth(systems, design, enemies, settings, progress)
    from ftsheet.lab.plots import files

    files.check_names(plot_file)
    result = find_worth(systems, design, enemies, settings, progress)
    files.save_worth(result, Path(plot_file))
    return result
