"""The cache of evidence: what the search found for each step, so that it need not look again.

    options = Options(cache=Cache.usual())                   # one run: the user's folder
    options = Options(cache=Cache.usual(long_lived=True))    # an editor: the same, and memory in front of it
    options = Options(cache=Cache(None, long_lived=True))    # memory alone

Make one `Cache` for the process, and pass it with every check, from one thread at a time. Nothing has to be dropped
when a text changes, and a check may be abandoned at any point by an exception: what it has found so far is kept.

The folder holds evidence alone, which the kernel replays. Memory also holds what cannot be replayed: the searches that
failed, the counterexamples, and the side goals that each search left to later ones. It has a bounded shelf for each
theorem. `checking/recall.py` says when an entry serves, and why `on_step` may be told of a theorem's steps twice.
"""

import json
import os
from collections import OrderedDict
from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zlib import crc32

from pacproof.checking.store import Store, usual_folder
from pacproof.errors import InputError
from pacproof.evidence.proofs import read_steps, steps_to_json
from pacproof.evidence.shipped import SHIPPED
from pacproof.evidence.tables import Tables, read_terms
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.kernel.work import limited
from pacproof.logic.facts import Fact, fact_of, steps_of

MAX_THEOREMS = 256  # in memory
_SPARE_ENTRIES = 32
_MAX_WORK = 20_000_000  # to replay one entry, on the kernel's meter
_SEARCHING = ("kernel", "logic", "rules", "search", "search/reals", "search/theories", "checking")


@cache
def _version() -> int:
    """Of the search, the prelude and Z3: another version may find other evidence, or none."""
    package, found = Path(__file__).parent.parent, 0
    with suppress(OSError):
        for folder in _SEARCHING:
            for name in sorted(os.listdir(package / folder)):  # noqa: PTH208 - much faster
                if name.endswith((".py", ".txt")):
                    with open(f"{package}/{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                        found = crc32(file.read(), found)
        found = crc32((SHIPPED.folder / "rules.json").read_bytes(), found)
        if (z3 := find_spec("z3")) and z3.origin:
            found += sum(path.stat().st_size for path in Path(z3.origin).parent.glob("lib/*"))
    return found


def digest(*parts: object) -> str:
    """Of texts, numbers and lists of them. A term goes in by its `key`: a clash costs no more than a forgery."""
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


class Shelf:
    """What memory holds for one theorem: twice what its longest check asked for, by last use."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, Any] = OrderedDict()
        self._asked: set[Hashable] = set()
        self._most = 0

    def begin(self) -> None:
        self._asked = set()

    def get(self, key: Hashable) -> Any:
        if key in self._entries:
            self.put(key, self._entries[key])
        return self._entries.get(key)

    def put(self, key: Hashable, value: object) -> None:
        self._entries[key] = value
        self._entries.move_to_end(key)
        self._asked.add(key)
        self._most = max(self._most, len(self._asked))
        if len(self._entries) > 2 * self._most + _SPARE_ENTRIES:
            self._entries.popitem(last=False)


class Cache:
    def __init__(self, folder: Path | None, long_lived: bool = False) -> None:
        self.is_long_lived = long_lived
        self._store = Store(folder) if folder else None
        self._shelves: OrderedDict[tuple[str, str], Shelf] = OrderedDict()

    @staticmethod
    def usual(long_lived: bool = False) -> "Cache | None":
        """In `PACPROOF_CACHE` or the platform's folder. None if that would keep nothing."""
        folder = usual_folder()
        return Cache(folder, long_lived) if folder or long_lived else None

    def shelf(self, file: str, theorem: str) -> Shelf:
        shelf = self._shelves.pop((file, theorem), None) or Shelf()
        if self.is_long_lived:
            self._shelves[file, theorem] = shelf
            if len(self._shelves) > MAX_THEOREMS:
                self._shelves.popitem(last=False)
        return shelf

    def _read(self, key: str) -> bytes | None:
        return self._store.read(digest(_version(), key)) if self._store else None

    def _write(self, key: str, data: bytes) -> None:
        if self._store:
            self._store.write(digest(_version(), key), data)

    def mark(self, key: str) -> None:
        self._write(key, b"")

    def is_marked(self, key: str) -> bool:
        return self._read(key) is not None

    def save(self, key: str, evidence: Fact, own: Mapping[str, Theorem]) -> None:
        """A theorem that it cites is written by its name: it is one of `own`, or of the library."""
        if not self._store:
            return
        with suppress(Rejected, RecursionError):
            steps, tables = steps_of(evidence), Tables()
            cited = list(dict.fromkeys(step.cited for step in steps if step.cited))
            names = {theorem: name for name, theorem in own.items()}
            cites = [names.get(theorem) or SHIPPED.address(theorem) for theorem in cited]
            if all(cites):
                rows = steps_to_json(steps, tables, {theorem: place for place, theorem in enumerate(cited)})
                fields = {"cites": cites, **tables.to_json(), "steps": rows}
                self._write(key, json.dumps(fields, separators=(",", ":")).encode())

    def load(self, key: str, own: Mapping[str, Theorem]) -> Fact | None:
        """Whatever the kernel derives from the entry. The caller must see whether that is what it asked for."""
        if not (data := self._read(key)):
            return None
        with suppress(InputError, Rejected, LookupError, TypeError, ValueError, RecursionError), limited(_MAX_WORK):
            fields = json.loads(data)
            cited = [own[name] if isinstance(name, str) else _of_the_library(*name) for name in fields["cites"]]
            return fact_of(read_steps(fields, read_terms(fields), cited))
        return None


def _of_the_library(file: str, name: str) -> Theorem:
    is_inside = not Path(file).anchor and ".." not in Path(file).parts
    if theorem := is_inside and SHIPPED.replayed(file, name):
        return theorem
    raise Rejected(f"the library has no theorem {name}")
