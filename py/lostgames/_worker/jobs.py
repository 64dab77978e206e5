"""Long tasks, run a slice at a time so that the worker can answer other requests between."""

from collections.abc import Callable
from time import perf_counter

from lostgames._worker import Json, Work

__all__ = ["cancel"]

SLICE_SECONDS = 0.008
_MOST = 8
_running: dict[int, Work] = {}


def advance(job: int, begin: Callable[[], Work]) -> Json:
    """Run one slice. A job that is unknown, as all are to a new worker, starts from its request."""
    work = _running.pop(job, None) or begin()
    news = None
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while True:
            news = next(work) or news
            if perf_counter() > deadline:
                break
    except StopIteration as done:
        return {"result": done.value}
    _running[job] = work
    if len(_running) > _MOST:
        cancel(next(iter(_running)))
    return {"news": news}


def cancel(job: int) -> Json:
    if work := _running.pop(job, None):
        work.close()
    return {}
