"""Many files are checked on several cores, with the output of one."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from pacproof.cli import main
from pacproof.commands.workers import in_order
from pacproof.render.terminal import Progress

FILES = {
    "a.pac": "theorem slow fix x : real assume x > 0 show ln(x) <= x - 1 theorem quick show 1 < 2",
    "b.pac": "theorem broken show 1 <",
    "c.pac": 'import "../in/d.pac" theorem user show 1 < 3 proof have 1 < 3 by wrong qed',
    "d.pac": "theorem wrong fix x : real show x < 1 theorem lost show 1 < 2 proof have 1 < 2 by nothing qed",
    "e.pac": "import d theorem other show 1 < 3 proof have 1 < 3 by wrong have 1 < 4 by lost qed",
}
WAITING = """
import os, time
from pacproof.commands import check
from pacproof.cli import main
def wait(*_):
    os.write(1, b"busy\\n")
    time.sleep(600)
check.check_module = wait
main()
"""


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    for name, text in FILES.items():
        (tmp_path / "in" / name).write_text(text)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_output_is_the_same(form, files, capsys):
    many, one = [(main(["check", "in", "in/a.pac", "-j", jobs, *form]), capsys.readouterr()) for jobs in "31"]
    assert many == one and one[0] == 2 and one[1].err.count("error:") == 2
    assert not multiprocessing.active_children()


def test_results_come_in_order_whichever_is_ready_first():
    last_is_done, progress = multiprocessing.get_context("fork").Event(), Progress()

    def task(number, _):
        yield number, number or last_is_done.wait(60), os.getpid()
        if number == 3:
            last_is_done.set()

    numbers, waited, processes = zip(*in_order(task, 4, 2, progress), strict=True)
    assert (numbers, waited[0], progress.done) == ((0, 1, 2, 3), True, 4)
    assert len({*processes} - {os.getpid()}) == 2


@pytest.mark.parametrize("end", [lambda: os.kill(os.getpid(), signal.SIGKILL), lambda: 1 / 0])
def test_no_task_is_lost_with_its_worker(end):
    parent = os.getpid()

    def task(number, _):
        yield number, "first"
        if os.getpid() != parent:
            end()
        yield number, "second"

    expected = [(number, word) for number in range(3) for word in ("first", "second")]
    assert list(in_order(task, 3, 2, Progress())) == expected


def test_the_progress_of_workers_is_shown_with_a_count(monkeypatch, capsys):
    monkeypatch.setattr(Progress, "PATIENCE", -1)
    monkeypatch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((80, 24)))
    monkeypatch.setattr(sys.stderr, "fileno", lambda: 2)
    progress = Progress()
    progress.is_seen, progress.files = True, 2
    list(in_order(lambda number, say: iter([say(f"at {number}")]), 2, 2, progress))
    assert "[0/2 files] at " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)],
)
def test_the_workers_end_with_the_command_and_in_silence(send, number, status, files):
    command = [sys.executable, "-c", WAITING, "check", "-j2", "in/a.pac", "in/d.pac"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert [process.stdout.readline() for _ in range(2)] == [b"busy\n"] * 2
            send(process.pid, number)
            # The pipes close only when the workers are gone too.
            assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), status)
        finally:
            process.kill()


def test_a_number_of_jobs_that_makes_no_sense(files, capsys):
    assert main(["check", "in", "--jobs", "0"]) == 2
    assert "--jobs" in capsys.readouterr().err
