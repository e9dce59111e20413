import os
import shutil

import pytest

from pacproof.coq.exporting import write_project
from tests.coq.running import make


@pytest.fixture(scope="session")
def built_model(tmp_path_factory):
    """It takes a minute, so the workers of one run share it."""
    if not shutil.which("coqc") and "CI" not in os.environ:
        pytest.skip("Coq is not installed")
    import fcntl

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "coq-model"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        write_project({}, folder)
        built = make(folder, "-j2", "model")
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def folder(built_model, tmp_path):
    """To export into, with the model built."""
    return shutil.copytree(built_model, tmp_path / "coq")
