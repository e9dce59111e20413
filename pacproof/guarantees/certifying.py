"""The certificate of a guarantee: its whole proof, with that of the library's theorems, and a record of the data."""

from collections.abc import Sequence
from decimal import Decimal
from hashlib import file_digest
from pathlib import Path

from pacproof.certificates.claims import Claim, statement_of, uses_of
from pacproof.certificates.files import certificate_path
from pacproof.certificates.folding import folded_as
from pacproof.certificates.guarantees import guarantee_to_json
from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import proof_text
from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.files import write_atomically
from pacproof.guarantees.columns import digest
from pacproof.guarantees.proving import SumCalculator, proof_of
from pacproof.kernel.derivations import accept
from pacproof.kernel.terms import Term, conjunction
from pacproof.language.imports import LIBRARY
from pacproof.language.outline import Outline
from pacproof.language.reading import read_file
from pacproof.logic.facts import steps_of


def write_certificate(claim: Claim, columns: Sequence[Sequence[Decimal]], folder: Path, source: Path | None) -> Path:
    """Nothing is written unless it verifies."""
    counts = [[Decimal(int(claim.values[name]))] for name in ("errors", "m")] if not columns else []
    data = {"sha256": digest(columns or counts)} | (_record_of(source) if source else {})
    theorem = accept(statement_of(claim), steps_of(proof_of(claim, SumCalculator())), proof_of_lemma)
    text = proof_text(claim.kind, folded_as(theorem, _with_definitions(claim)), guarantee_to_json(claim, data))
    if cause := verify_bytes(text.encode()).reason:
        raise InputError(f"the certificate would not verify: {cause}")
    write_atomically(path := certificate_path(folder, claim.kind), text)
    return path


def _record_of(source: Path) -> dict[str, str]:
    try:
        with source.open("rb") as file:
            return {"file": source.name, "file_sha256": file_digest(file, "sha256").hexdigest()}
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {source}: {getattr(error, 'strerror', error)}") from error


def _with_definitions(claim: Claim) -> Term:
    """The statement with the rule under its name, which only the library's text has."""
    uses, stated = list(uses_of(claim)), dict[str, Outline]()
    for file in {use.address.file for use in uses}:
        stated |= {outline.name: outline for outline in read_file(LIBRARY / file).theorems}
    outlines = [stated[use.address.name] for use in uses]
    return conjunction(
        use._replace(statement=statement(outline.folded() if outline.folded else outline)).conclusion
        for use, outline in zip(uses, outlines, strict=True)
    )
