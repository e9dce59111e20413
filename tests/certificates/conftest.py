import subprocess
import sys
from pathlib import Path

import pytest

import pacproof

collect_ignore = ["version1", "version2"]


@pytest.fixture
def bare_pacproof():
    """Runs the command in a Python that can import the standard library and pacproof, and nothing else."""

    def run(*words):
        command = [sys.executable, "-S", "-E", "-m", "pacproof", *words]
        return subprocess.run(
            command, cwd=Path(pacproof.__file__).parents[1], capture_output=True, text=True, check=False
        )

    return run
