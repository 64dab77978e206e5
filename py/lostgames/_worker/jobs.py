"""Long tasks, run a slice at a time so that the worker can answer other requests between."""

from collections.abc import Callable, Generator
from time import perf_counter

from lostgames._worker.messages.actions import Job

__all__ = ["cancel"]

Task = Generator[object, None, object]
"""It yields every few milliseconds, with news if it has any."""

SLICE_SECONDS = 0.008
_MOST = 8
_running: dict[int, Task] = {}


def advance(job: int, begin: Callable[[], Task]) -> dict[str, object]:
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
        cancel({"job": next(iter(_running))})
    return {"news": news}


def cancel(request: Job) -> None:
    if work := _running.pop(request["job"], None):
        work.close()
