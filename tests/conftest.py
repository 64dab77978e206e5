"""What every test of the package shares."""

import os

from checkout import ROOT
from hypothesis import settings

os.environ.setdefault("LOSTGAMES_CACHE", str(ROOT / ".cache"))

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
