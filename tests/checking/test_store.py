"""The cache's folder keeps to its limit, and no state of it is an error."""

import os
import subprocess
import sys
import zlib

from pacproof.checking.store import MAX_ENTRY_BYTES, Store

SHARE = 3 * 4096
WRITER = f"""
import pathlib, sys
from pacproof.checking.store import Store
store = Store(pathlib.Path(sys.argv[1]), 64 * {SHARE})
for turn in range(300):
    key = f"{{turn % 5:032x}}"
    store.write(key, key.encode() * 100)
    assert store.read(key) in (None, key.encode() * 100)
"""


def key(number):
    return f"{number:032x}"


def test_what_was_used_least_recently_goes_and_other_files_stay(tmp_path):
    store = Store(tmp_path, 64 * SHARE)
    for number in range(3):
        store.write(key(number), b"old")
        os.utime(tmp_path / "00" / f"{key(number)}.evidence", (number, number))
    (own := tmp_path / "00" / "notes.evidence").write_bytes(bytes(SHARE))
    os.utime(own, (0, 0))
    assert store.read(key(0)) == b"old"
    store.write(key(3), b"new")
    store.write(key(4), os.urandom(SHARE))
    assert [store.read(key(number)) for number in range(5)] == [b"old", None, b"old", b"new", None]
    assert own.exists()


def test_nothing_in_an_entrys_place_is_waited_for_blown_up_or_written_through(tmp_path):
    store, paths = Store(tmp_path), [tmp_path / "00" / f"{key(number)}.evidence" for number in range(4)]
    (target := tmp_path / "target").write_text("mine")
    paths[0].mkdir(parents=True)
    os.mkfifo(paths[1])
    paths[2].symlink_to(target)
    paths[3].write_bytes(zlib.compress(bytes(MAX_ENTRY_BYTES + 1), 1))
    assert [store.read(key(number)) for number in range(4)] == [None] * 4
    for number in range(4):
        store.write(key(number), b"new")
    assert [store.read(key(number)) for number in range(4)] == [None, b"new", b"new", b"new"]
    assert target.read_text() == "mine"


def test_processes_may_share_it(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path]) for _ in range(3)]
    assert [writer.wait(60) for writer in writers] == [0] * 3
    assert 0 < len(files := list((tmp_path / "00").iterdir())) <= 3
    assert {path.suffix for path in files} == {".evidence"}
