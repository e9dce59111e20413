import gc
import os
from pathlib import Path

import pytest

# Inputs of other tests, which say what each must give. They are no proofs to run.
collect_ignore = ["cases/faults", "cases/slips", "refute/cases/false_steps.pac", "refute/cases/undefined.pac"]

# No test, nor a process that it starts, may pass because of a cache, or write to the user's.
os.environ["PACPROOF_CACHE"] = os.devnull

# As in the command: the search makes millions of small objects that last, and each collection reads them all.
gc.set_threshold(100_000, 10, 10)

# These search whole proofs, or go through the whole library. The README's command leaves them to `.ci/run`.
SLOW = [
    Path(__file__).parent / name
    for name in (
        "cases/proofs",
        "certificates/test_library.py",
        "checking/test_mutation.py",
        "evidence/test_shipped.py",
        "refute/test_slips.py",
        "refute/test_soundness.py",
        "search/steps",
        "search/test_twins.py",
    )
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(map(item.path.is_relative_to, SLOW)):
            item.add_marker("slow")
