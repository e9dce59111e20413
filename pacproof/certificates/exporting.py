"""From checked theorems to SMT-LIB files."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pacproof.certificates.files import remove_scripts, require_distinct_names, theorem_path
from pacproof.certificates.obligations import obligations
from pacproof.checking.results import TheoremResult, Verdict
from pacproof.files import write_atomically
from pacproof.logic.facts import steps_of


def scripts(result: TheoremResult) -> Iterator[tuple[str, str]]:
    """The file name and the text of each obligation of the theorem's proved steps."""
    for count, step in enumerate(result.steps, 1):
        if step.verdict == Verdict.PROVED and step.evidence:
            stem, title = f"{count:03}-line{step.line}", f"{result.name}, line {step.line}: {step.text}"
            main, *algebra = obligations(steps_of(step.evidence))
            yield f"{stem}.smt2", main.to_smtlib(title)
            for place, obligation in enumerate(algebra, 1):
                yield f"{stem}-algebra{place}.smt2", obligation.to_smtlib(f"a lemma instance for {title}")


def write_scripts(results: Iterable[TheoremResult], folder: Path) -> dict[str, list[Path]]:
    """Write `folder/THEOREM/*.smt2` for each proved theorem."""
    proved = [result for result in results if result.verdict == Verdict.PROVED]
    require_distinct_names(proved)
    written: dict[str, list[Path]] = {result.name: [] for result in proved}
    for result in proved:
        for name, text in scripts(result):
            path = theorem_path(folder, result.name) / name
            write_atomically(path, text)
            written[result.name].append(path)
    return written


def remove_stale_scripts(
    results: Iterable[TheoremResult], folder: Path, written: Mapping[str, list[Path]]
) -> list[Path]:
    """Remove the scripts of steps that are gone, and of theorems that are no longer proved."""
    return [path for result in results for path in remove_scripts(folder, result.name, written.get(result.name, []))]
