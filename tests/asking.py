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
