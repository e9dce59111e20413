"""Ctrl-C ends a command with status 130 and a call with KeyboardInterrupt, in silence and whatever it is doing."""

import gc
import signal
import subprocess
import sys
import threading
import time
from textwrap import dedent, indent

import pytest

import pacproof
from pacproof.checking import api

PREAMBLE = """
import pathlib, time
from pacproof.files import write_atomically
from pacproof.interrupts import exit_at_ctrl_c
def ready():
    print(flush=True)
def wait(*_):
    ready()
    time.sleep(600)
with exit_at_ctrl_c():
"""
BUSY = {
    "writing a file": """
        pathlib.Path.replace = wait
        write_atomically(pathlib.Path("result"), "text")""",
    "in a destructor": """
        type("Doomed", (), {"__del__": wait})()
        time.sleep(600)""",
    "in code that raises another error": """
        try:
            wait()
        except KeyboardInterrupt:
            raise ImportError""",
    "inside Z3": """
        import threading, z3
        solver, pigeons = z3.SimpleSolver(), z3.IntVector("pigeon", 20)
        solver.set("ctrl_c", False)
        solver.add([z3.Or([pigeon == hole for hole in range(19)]) for pigeon in pigeons])
        solver.add([one != other for place, one in enumerate(pigeons) for other in pigeons[:place]])
        threading.Timer(0.1, ready).start()
        solver.check()""",
}


@pytest.mark.parametrize("where", BUSY)
def test_ctrl_c(where, tmp_path):
    command = [sys.executable, "-c", PREAMBLE + indent(dedent(BUSY[where]), "    ")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=tmp_path) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (130, b"")
        finally:
            process.kill()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "call", ["main()", "pacproof.certify('t.pac', out='out')"], ids=["in the command", "in the API"]
)
def test_termination_leaves_the_old_file_and_no_draft(number, call, tmp_path):
    (tmp_path / "t.pac").write_text("theorem t show 1 < 2")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "t.cert.json").write_text("old")
    program = f"""
        import pathlib, signal, pacproof
        from pacproof.cli import main
        signal.signal({number}, signal.SIG_DFL)
        pathlib.Path.replace = lambda *_: signal.raise_signal({number})
        {call}"""
    command = [sys.executable, "-c", dedent(program), "certify", "t.pac", "--out", "out"]
    ended = subprocess.run(command, capture_output=True, cwd=tmp_path, check=False)
    assert (ended.returncode, ended.stderr) == (-number, b"")
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["old"]


def press(*_, **__):
    signal.raise_signal(signal.SIGINT)


def press_in_a_destructor(*_, **__):
    type("Doomed", (), {"__del__": press})()


def press_in_a_destructor_and_work_on(*_, **__):
    press_in_a_destructor()
    for _ in range(3000):
        time.sleep(0.01)
    WORKED_ON.append(True)


def press_where_it_becomes_another_error(*_, **__):
    try:
        press()
    except KeyboardInterrupt:
        raise ImportError from None


class PressInAConstructor:
    def __init__(self, *_, **__):
        press()
        self.handle = None

    def __del__(self):
        del self.handle


WORKED_ON = []


@pytest.fixture
def usual_handler():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    "work",
    [
        press,
        press_in_a_destructor,
        press_in_a_destructor_and_work_on,
        press_where_it_becomes_another_error,
        PressInAConstructor,
    ],
)
def test_ctrl_c_reaches_the_caller_once(work, usual_handler, monkeypatch):
    monkeypatch.setattr(api, "check_theorem", work)
    before = sys.unraisablehook, threading.active_count(), signal.default_int_handler
    with pytest.raises(KeyboardInterrupt):
        pacproof.prove("1 < 2")
    time.sleep(0.15)
    gc.collect()
    assert not WORKED_ON
    assert (sys.unraisablehook, threading.active_count(), signal.getsignal(signal.SIGINT)) == before


def test_a_handler_that_raises_nothing_lets_the_call_go_on(usual_handler, monkeypatch):
    presses = []
    signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    monkeypatch.setattr(api, "check_theorem", lambda *_, **__: press() or "result")
    assert (pacproof.prove("1 < 2"), presses) == ("result", [signal.SIGINT])
