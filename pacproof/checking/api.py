"""`pacproof.check` and `pacproof.prove`."""

import os
from collections.abc import Iterable

from pacproof.checking.cache import Cache
from pacproof.checking.judging import Options
from pacproof.checking.library import PRELUDE, found_lemma
from pacproof.checking.results import Report, TheoremResult
from pacproof.checking.sources import check_paths
from pacproof.checking.theorems import check_theorem
from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.language.imports import LIBRARY
from pacproof.language.reading import read_claim


@interruptible
def check(
    *paths: str | os.PathLike[str], library: bool = False, bounded: int | None = None, cache: bool = True
) -> Report:
    """Check .pac files, and folders of them; with `library`, the proofs that pacproof ships too.

    With `bounded`, each geometric step is also checked on every instance of at most that many points.
    Without `cache`, every step is searched, and no evidence is kept.
    Raises `InputError` for the first file that cannot be read.
    """
    if not (paths or library):
        raise InputError("name a .pac file or a folder to check")
    report = check_paths([*paths, LIBRARY] if library else paths, bounded, Cache.usual() if cache else None)
    if report.errors:
        raise report.errors[0]
    return report


@interruptible
def prove(
    claim: str, assume: str | Iterable[str] = (), ints: str | Iterable[str] = (), *, cache: bool = True
) -> TheoremResult:
    """Check one claim about numbers. Every name is real, unless `ints` lists it."""
    assumptions, integers = ([texts] if isinstance(texts, str) else texts for texts in (assume, ints))
    options = Options(proof_of=found_lemma, cache=Cache.usual() if cache else None)
    return check_theorem(read_claim(claim, assumptions, integers), options=options, rules=PRELUDE)
