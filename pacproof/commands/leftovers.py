"""The note on what else lies in an output folder."""

import sys
from collections.abc import Iterable
from pathlib import Path
from textwrap import shorten


def note_leftovers(folder: Path, pattern: str, written: Iterable[Path], verb: str) -> None:
    """An output does not name its source: it may be of another file, or of a theorem that is gone."""
    others = {path.relative_to(folder).parts[0] for path in set(folder.glob(pattern)).difference(written)}
    if names := shorten(", ".join(sorted(name for name in others if name[0] != ".")), 200, placeholder=" ..."):
        print(f"note: {folder} also holds what this run did not {verb}: {names}", file=sys.stderr)
