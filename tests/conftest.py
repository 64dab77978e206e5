"""What every test of the package shares."""

import os
import sys

import pytest
from checkout import ROOT
from hypothesis import settings

from lostgames._catalogue import finder
from lostgames._catalogue.outside import OutsideGames, load

os.environ.setdefault("LOSTGAMES_CACHE", str(ROOT / ".cache"))

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def shelf(monkeypatch):
    """Installs the games of tests/outside. A test may add others to the list that it is given."""
    monkeypatch.setattr(sys, "path", [str(ROOT / "tests/outside/src"), *sys.path])
    monkeypatch.setattr(finder, "outside", OutsideGames())
    finder.outside.games += map(load, ("boxes", "crossing", "short_siege"))
    return finder.outside.games
