"""A folder of small files by key, of bounded size. Processes may share it, and no fault of it is an error."""

import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from pacproof.files import replace_file

MAX_BYTES = 128 << 20
MAX_ENTRY_BYTES = 16 << 20  # before compression
_SHARDS = 64
_BLOCK = 4096  # the least that a file takes on a disk
# Only these are ever removed, since the folder may be one that has other files. The second is a draft.
_is_own = re.compile(r"[0-9a-f]{32}\.evidence|\.pacproof-[0-9a-f]{16}\.tmp").fullmatch


def usual_folder() -> Path | None:
    """`PACPROOF_CACHE`, or else the platform's place for caches. The null device means none."""
    if named := os.environ.get("PACPROOF_CACHE"):
        return None if named == os.devnull else Path(os.path.expanduser(named))  # noqa: PTH111 - this never raises
    from platformdirs import user_cache_path

    with suppress(RuntimeError, KeyError):  # a user with no home
        if (folder := user_cache_path("pacproof", appauthor=False)).is_absolute():
            return folder
    return None


class Store:
    """A key is 32 hexadecimal digits. Each subfolder keeps to its share of the limit, so a write looks at few files."""

    def __init__(self, folder: Path, limit: int = MAX_BYTES) -> None:
        self._folder, self._share = folder, limit // _SHARDS

    def _path(self, key: str) -> Path:
        return self._folder / f"{int(key[:2], 16) % _SHARDS:02x}" / f"{key}.evidence"

    def read(self, key: str) -> bytes | None:
        path, inflater = self._path(key), zlib.decompressobj()
        with suppress(OSError, zlib.error):
            if path.is_file():  # a pipe would never answer
                with path.open("rb") as file:
                    data = inflater.decompress(file.read(self._share), MAX_ENTRY_BYTES)
                with suppress(OSError):
                    os.utime(path)
                return data if inflater.eof else None
        return None

    def write(self, key: str, data: bytes) -> None:
        path, packed = self._path(key), zlib.compress(data, 1)
        if len(data) < MAX_ENTRY_BYTES and _size(len(packed)) <= self._share:
            with suppress(OSError):
                replace_file(path, packed)
                self._trim(path.parent)

    def _trim(self, shard: Path) -> None:
        """What was used least recently goes first."""
        files, room = [], self._share
        with os.scandir(shard) as entries:
            for entry in entries:
                with suppress(OSError):  # another process has removed it
                    if _is_own(entry.name):
                        status = entry.stat(follow_symlinks=False)
                        files.append((status.st_mtime_ns, _size(status.st_size), entry.name))
        for _, size, name in sorted(files, reverse=True):
            if (room := room - size) < 0:
                with suppress(OSError):
                    (shard / name).unlink()


def _size(length: int) -> int:
    return max(1, -(-length // _BLOCK)) * _BLOCK
