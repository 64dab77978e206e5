"""Python's half of the page. web/static/types.d.ts describes what it sends."""

from collections.abc import Generator
from typing import Any

Json = dict[str, Any]
Work = Generator[Json | None, None, Json]
"""A long task. It yields every few milliseconds, with news if it has any."""
