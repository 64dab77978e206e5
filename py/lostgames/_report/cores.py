"""Shares work among the processor's cores, under a progress bar."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from pathlib import Path
from threading import Thread
from typing import Any

from tqdm import tqdm

from lostgames._catalogue.files import add
from lostgames._errors import Error


def available() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results(tasks: Sequence[Callable[[], Any]], jobs: int, files: Sequence[Path] = ()) -> list[Any]:
    """In the order of the tasks, which must pickle. The bar shows only on a terminal.

    `files` hold games that this process has on its shelf, and that each other one must add.
    """
    jobs = min(jobs, len(tasks))
    with tqdm(total=len(tasks), unit="game", leave=False, disable=None) as bar:
        if jobs > 1:
            return _shared(tasks, jobs, files, bar.update)
        done = []
        for task in tasks:
            done.append(task())
            bar.update()
        return done


def _shared(
    tasks: Sequence[Callable[[], Any]], jobs: int, files: Sequence[Path], tick: Callable[[], object]
) -> list[Any]:
    others = set(multiprocessing.active_children())
    # Spawning is the one way that every system has, and is safe beside the bar's thread.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _serve_the_parent, (files,)
    )
    try:
        # Workers inherit this, so that Ctrl+C cannot catch one while it is still importing.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(task) for task in tasks[:jobs]]
        finally:
            signal.signal(signal.SIGINT, handler)
        futures += [pool.submit(task) for task in tasks[jobs:]]
        for future in as_completed(futures):
            future.result()
            tick()
        return [future.result() for future in futures]
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise Error("A process died while it was playing. Try fewer --jobs.") from error
        raise
    finally:
        pool.shutdown()


def _serve_the_parent(files: Sequence[Path]) -> None:
    """Leave Ctrl+C to the parent, and end with it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()
    if files:
        add(files)
