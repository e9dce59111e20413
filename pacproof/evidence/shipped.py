"""The evidence that ships with the library. Nothing here is trusted: the kernel replays all that is read.

Each .pac file has a zip archive with a member for each theorem, so that a theorem is decoded only when it is wanted.
A member is a proof as in a certificate, but that it names the library's theorems that it cites, under "cites".
"""

import json
from collections.abc import Mapping
from contextvars import Context
from io import BytesIO
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from pacproof.errors import InputError
from pacproof.evidence.proofs import accept_proof, cited_by, proof_to_json
from pacproof.evidence.tables import read_terms
from pacproof.kernel.axioms import SECTIONS, is_stated_by
from pacproof.kernel.definedness import obligation
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term


class Address(NamedTuple):
    file: str  # within the library, as in "lemmas/tails.pac"
    name: str


class Evidence:
    """The archives of one folder, and the theorems that have been accepted out of them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._theorems: dict[Address, Theorem | None] = {}
        self._statements: dict[Address, Term] = {}
        self._lock = RLock()

    def theorem(self, file: str, name: str, statement: Term) -> Theorem | None:
        """The library's theorem of that name, or None if its evidence is missing, damaged or of another statement."""
        found = self.replayed(file, name)
        return found if found and found.statement is statement and found.obligation is obligation(statement) else None

    def replayed(self, file: str, name: str) -> Theorem | None:
        """Whatever theorem the evidence of that name proves."""
        with self._lock:
            # Outside the caller's meter, whose verdict must not depend on what was replayed before.
            return Context().run(self._replayed, Address(file, name))

    def address(self, theorem: Theorem) -> Address | None:
        """Of one that was replayed."""
        with self._lock:
            return next((address for address, known in self._theorems.items() if known is theorem), None)

    def stated(self, file: str, name: str) -> Term | None:
        """What the evidence of that name says that it proves. Nothing is replayed."""
        if (address := Address(file, name)) not in self._statements:
            try:
                fields = self._fields(address)
                self._statements[address] = Context().run(read_terms, fields)[fields["statement"]]
            except (InputError, Rejected, LookupError, TypeError):
                return None
        return self._statements[address]

    def path(self, file: str) -> Path:
        return (self.folder / file).with_suffix(".zip")

    def names(self, file: str) -> list[str]:
        """Of the theorems in its archive."""
        from zipfile import ZipFile

        try:
            with ZipFile(self.path(file)) as archive:
                return [member.removesuffix(".json") for member in archive.namelist()]
        except Exception:  # as below
            return []

    def _replayed(self, address: Address) -> Theorem | None:
        if address not in self._theorems:
            self._theorems[address] = None  # for evidence that leads back to itself
            try:
                self._theorems[address] = self._read(address)
            except BaseException:
                del self._theorems[address]
                raise
        return self._theorems[address]

    def _fields(self, address: Address) -> Any:
        from zipfile import ZipFile

        try:
            with ZipFile(self.path(address.file)) as archive:
                return json.loads(archive.read(f"{address.name}.json"))
        except Exception:  # zipfile has a dozen ways to say that an archive is damaged
            return {}

    def _read(self, address: Address) -> Theorem | None:
        fields = self._fields(address)
        try:
            cited = [self._replayed(Address(*row)) for row in fields["cites"]]
            given = [theorem for theorem in cited if theorem]
            return accept_proof(fields, read_terms(fields), proof_of_lemma, given) if len(given) == len(cited) else None
        except (InputError, Rejected, KeyError, TypeError, ValueError):
            return None

    def replace(self, file: str, name: str, theorem: Theorem | None) -> None:
        """Take this for the theorem from now on, whatever its archive has."""
        self._theorems[Address(file, name)] = theorem

    def archive(self, file: str, theorems: Mapping[str, Theorem]) -> bytes:
        """The archive of a file with these theorems, in this order."""
        from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

        # Of two theorems with one proof, the later may refer to the earlier, and never the other way round.
        addresses = {
            theorem: address for address, theorem in self._theorems.items() if theorem and address.file != file
        }
        with ZipFile(data := BytesIO(), "w") as archive:
            for name, theorem in theorems.items():
                member = ZipInfo(f"{name}.json")
                member.create_system = 3  # else the bytes depend on the machine
                text = json.dumps(_member(theorem, addresses), separators=(",", ":"))
                archive.writestr(member, text, ZIP_DEFLATED, compresslevel=9)
                addresses.setdefault(theorem, Address(file, name))
        return data.getvalue()


def _member(theorem: Theorem, addresses: Mapping[Theorem, Address]) -> dict[str, Any]:
    given = [cited for cited in cited_by(theorem, addresses) if cited in addresses]
    return {"cites": [addresses[cited] for cited in given]} | proof_to_json(theorem, given)


SHIPPED = Evidence(Path(__file__).with_name("library"))
LAWS = "laws"


def file_of_lemma(name: str) -> str:
    return f"{LAWS}/{SECTIONS[name]}.pac"


def proof_of_lemma(name: str) -> Theorem | None:
    """Of a law that is no axiom. It is replayed when a proof first names it."""
    found = SHIPPED.replayed(file_of_lemma(name), name)
    return found if found and is_stated_by(name, found.statement) else None
