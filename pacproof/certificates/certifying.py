"""From checked theorems to certificate files."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from pacproof.certificates.files import certificate_path, remove_certificate, require_distinct_names
from pacproof.certificates.folding import folded
from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import proof_text, refutation_text
from pacproof.checking.results import TheoremResult, Verdict
from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.files import write_atomically
from pacproof.interrupts import interruptible


@interruptible
def certify(*paths: str | PathLike[str], out: str | PathLike[str]) -> dict[str, Path]:
    """Check .pac files or folders, and write `out/THEOREM.cert.json` for each proved or refuted theorem.

    Returns the file of each such theorem, by its name. The old certificate of any other theorem is removed.
    """
    from pacproof.checking.api import check

    theorems = check(*paths, cache=False).theorems
    remove_stale_certificates(theorems, Path(out))
    return write_certificates(theorems, Path(out))


def remove_stale_certificates(results: Sequence[TheoremResult], folder: Path) -> list[Path]:
    """Remove those of the theorems that are now neither proved nor refuted."""
    settled = {result.name for result in results if result.verdict in (Verdict.PROVED, Verdict.REFUTED)}
    stale = [result.name for result in results if result.name not in settled]
    return [path for name in stale if (path := remove_certificate(folder, name))]


def certificate_text(result: TheoremResult) -> str | None:
    """None unless the theorem is proved or refuted."""
    if result.verdict == Verdict.PROVED and result.theorem:
        return proof_text(result.name, folded(result.theorem, result.outline))
    if result.verdict == Verdict.REFUTED and result.counterexample:
        return refutation_text(result.name, statement(result.outline), result.counterexample.model)
    return None


def write_certificates(results: Iterable[TheoremResult], folder: Path) -> dict[str, Path]:
    """Nothing is written unless the names are distinct and every certificate verifies."""
    texts = [(result, text) for result in results if (text := certificate_text(result))]
    require_distinct_names(result for result, _ in texts)
    paths = {result.name: certificate_path(folder, result.name) for result, _ in texts}
    for result, text in texts:
        try:
            cause = verify_bytes(text.encode()).reason
        except InputError as error:
            cause = error.cause
        if cause:
            remove_certificate(folder, result.name)
            raise InputError(f"the certificate of {result.name} would not verify: {cause}", result.outline.position)
    for result, text in texts:
        write_atomically(paths[result.name], text)
    return paths
