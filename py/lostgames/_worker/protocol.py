"""The one function behind the worker: JSON in, JSON out.

A request is a message with `"op": "module.function"`, with a `context` if it is an action on a
game, and with a `job` number if it is a long task. The function is one of `__all__` in that module
of `_worker`, which is imported only when it is asked for.

A request carries its game as a link, so a worker that crashes takes nothing with it.
"""

import json
import traceback
from importlib import import_module
from inspect import isgeneratorfunction
from typing import Any

from lostgames._data import NotFetchedError
from lostgames._errors import Error
from lostgames._worker import jobs
from lostgames._worker.game.act import act


def answer(request: str) -> str:
    try:
        reply = _dispatch(json.loads(request))
    except Error as error:
        reply = {"error": str(error)}
    except NotFetchedError as missing:
        reply = {"need": missing.path}
    except Exception as fault:
        traceback.print_exc()
        reply = {"error": f"Something went wrong on our side ({fault!r}). Your game is unchanged."}
    return json.dumps(reply, separators=(",", ":"))


def _dispatch(request: dict[str, Any]) -> object:
    home, name = request.pop("op").rsplit(".", 1)
    module = import_module(f"lostgames._worker.{home}")
    operation: Any = {offered: getattr(module, offered) for offered in module.__all__}[name]
    if "context" in request:
        return act(lambda change: operation(change, request), request.pop("context"))
    if isgeneratorfunction(operation):
        return jobs.advance(request.pop("job"), lambda: operation(request))
    return operation(request) or {}
