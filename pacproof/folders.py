"""The files that a path stands for. Every command finds its input this way."""

import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

PROOF_SUFFIX = ".pac"
_SIDECARS = ("._", ".#")  # what macOS and Emacs put beside a file


def has_suffix(name: str, suffix: str) -> bool:
    return name.lower().endswith(suffix)


@dataclass
class Listing:
    """`unread` has the places that may be or hold such files but cannot be read, each with the cause."""

    suffix: str
    files: list[Path] = field(default_factory=list)
    unread: dict[Path, str] = field(default_factory=dict)
    hidden: list[Path] = field(default_factory=list)
    dangling: list[Path] = field(default_factory=list)

    def notes(self) -> list[str]:
        """What was left out, and may have been meant."""
        hidden = [f"left out {path}, which is hidden" for path in self.hidden if self._holds_input(path)]
        return hidden + [f"left out {path}, a link that leads nowhere" for path in self.dangling]

    def _holds_input(self, path: Path) -> bool:
        if not os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            return has_suffix(path.name, self.suffix) and not path.name.startswith(_SIDECARS)
        return any(has_suffix(name, self.suffix) for _, _, names in os.walk(path) for name in names)

    def _read(self, folder: Path, bounds: Path | None) -> list[Path]:
        """Take in the folder's files, and return its subfolders."""
        subfolders = []
        for path in sorted(folder.iterdir(), key=lambda path: path.name):
            try:
                if path.name.startswith("."):
                    self.hidden.append(path)
                elif bounds and not Path(os.path.realpath(path)).is_relative_to(bounds):
                    self.unread[path] = "this is a link that leads out of the folder"
                elif path.is_dir():
                    subfolders.append(path)
                elif not has_suffix(path.name, self.suffix):
                    self.dangling += [] if path.exists() else [path]
                elif path.exists() and not path.is_file():  # reading a pipe would never end
                    self.unread[path] = "this is not a regular file"
                else:
                    self.files.append(path)
            except OSError as error:
                self.unread[path] = f"cannot read this: {error.strerror}"
        return subfolders


def list_files(path: Path, suffix: str, stays_inside: bool = False) -> Listing:
    """What is no folder stands for itself. A folder stands for the files in it and below that end in `suffix`.

    Hidden ones are left out. Links are followed last, so that a folder is read once and under its own name.
    """
    if not os.path.isdir(path):  # noqa: PTH112
        return Listing(suffix, [path])
    listing, pending, seen = Listing(suffix), deque([path]), set[Path]()
    while pending:
        folder = pending.popleft()
        try:
            if (place := folder.resolve()) not in seen:
                seen.add(place)
                subfolders = listing._read(folder, path.resolve() if stays_inside else None)
                pending.extendleft(reversed([sub for sub in subfolders if not sub.is_symlink()]))
                pending.extend(filter(Path.is_symlink, subfolders))
        except OSError as error:
            listing.unread[folder] = f"cannot read the folder: {error.strerror}"
    return listing
