"""Shares a long list of like tasks among the computer's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
TASKS_PER_PROCESS = {"fork": 12, "spawn": 100}
"""How many tasks, of about a sheet each, repay the start of a process. A spawned one must import everything again."""
_MOST_PROCESSES = 8
_TASKS_IN_A_BATCH = 4

_work: tuple[Callable[[Any], Any], Sequence[Any]]
"""In a worker process, the function and all of the tasks."""


def count_cores() -> int:
    """Return the number of cores that this process may run on."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def count_useful_processes(task_count: int, cores: int) -> int:
    """Return how many processes are worth keeping busy with so many tasks."""
    return min(cores, _MOST_PROCESSES, task_count // TASKS_PER_PROCESS[START_METHOD])


def map_on_cores(
    function: Callable[[_Task], _Result], tasks: Sequence[_Task], cores: int
) -> AbstractContextManager[Iterator[_Result]]:
    """Give the function's result for each task, in order. If there are enough tasks, other processes do them."""
    count = count_useful_processes(len(tasks), cores)
    return map_in_workers(function, tasks, count) if count > 1 else nullcontext(map(function, tasks))


@contextmanager
def map_in_workers(
    function: Callable[[_Task], _Result], tasks: Sequence[_Task], count: int
) -> Iterator[Iterator[_Result]]:
    """Start `count` processes on the tasks at once, and give their results in order.

    The function, the tasks and the results must be fit to pickle. Leaving the `with` block drops any tasks left.
    """
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # A forked worker inherits the tasks, so only their numbers are sent to it.
    pool = ProcessPoolExecutor(count, get_context(START_METHOD), _start_worker, (function, tasks))
    try:
        yield pool.map(_do_task, range(len(tasks)), chunksize=_TASKS_IN_A_BATCH)
    except BrokenProcessPool:
        raise ChildProcessError("a worker process was stopped, perhaps for want of memory; try again") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(function: Callable[[Any], Any], tasks: Sequence[Any]) -> None:
    from threading import Thread

    global _work
    _work = (function, tasks)
    # Ctrl-C reaches every process, and the first one answers for them all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when its parent ends. If that was killed, the worker would wait for tasks for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do_task(number: int) -> Any:
    function, tasks = _work
    return function(tasks[number])
