"""Asks Python what the page would, through the worker's one function."""

import json
from itertools import count

from lostgames._worker.protocol import answer

job_numbers = count(10_000)


def ask(op, **request):
    return json.loads(answer(json.dumps({"op": op, **request})))


def work(op, **request):
    """A long task's result, and its news on the way."""
    job, news = next(job_numbers), []
    while "news" in (reply := ask(op, job=job, **request)):
        news += filter(None, [reply["news"]])
    return reply["result"], news


def acted(op, tab=None, *, mode="page", kept=(), now=0, annotating=False, levels=(), **request):
    """The whole answer to one action."""
    context = {"mode": mode, "tab": tab, "kept": kept, "now": now, "annotating": annotating}
    return ask(op, context={**context, "levels": dict(levels)}, **request)


def act(op, link, mode="page", **request):
    """The frame after one action on a link that has just been opened; or the refusal."""
    answer = acted("game.actions.load", link=link, mode=mode)
    if "tab" in answer and op != "game.actions.load":
        answer = acted(op, answer["tab"], mode=mode, **request)
    return answer.get("frame", answer)
