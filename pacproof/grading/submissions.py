"""The students of a folder, and the answers that each has handed in."""

from collections import Counter, defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pacproof.certificates.format import FORMAT, MAX_BYTES, SUFFIX
from pacproof.certificates.reading import read_fields
from pacproof.checking.library import Loader, Module, library_file
from pacproof.errors import InputError
from pacproof.files import destination, read_at_most
from pacproof.folders import PROOF_SUFFIX, has_suffix, list_files

_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")  # what archivers and file managers add


def _is_clutter(name: str) -> bool:
    return name.startswith("._") or name.lower() in (*_CLUTTER, ".ds_store")


def _name(path: Path) -> str:
    endings = [ending for ending in (PROOF_SUFFIX, SUFFIX) if has_suffix(path.name, ending)]
    return path.name[: -len(endings[0])] if endings and not path.is_dir() else path.name


def students_in(folder: Path, teachers: Collection[Path]) -> tuple[dict[str, Path], list[str]]:
    """Each submission by its student, and notes on what is left out. `teachers` has the files that are no one's."""
    if library_file(folder):
        raise InputError(f"{folder} lies in the library, where each student could import the others: move it")
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        paths = [path for path in paths if not _is_clutter(path.name)]
        paths = [path for path in paths if path.is_symlink() or destination(path) not in teachers]
        hidden = [path for path in paths if path.name.startswith(".")]
        names = {path: _name(path) for path in paths if path not in hidden}
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read the folder {folder}: {getattr(error, 'strerror', error)}") from error
    if not names:
        raise InputError(f"there is no submission in {folder}: it needs a file or a subfolder for each student")
    while clashes := {name for name, count in Counter(names.values()).items() if count > 1}:
        names = {path: path.name if name in clashes else name for path, name in names.items()}
    return {name: path for path, name in names.items()}, [f"left out {path}, which is hidden" for path in hidden]


class Answer(NamedTuple):
    """A file with a theorem. With no module, it is a certificate."""

    path: Path
    module: Module | None


class Submission:
    """`faults` says which files could not be read, and `notes` which were left out."""

    def __init__(self, root: Path) -> None:
        self.answers: defaultdict[str, list[Answer]] = defaultdict(list)
        self.modules: list[Module] = []
        self.faults: list[str] = []
        self.notes: list[str] = []
        if root.is_symlink() or not (root.is_file() or root.is_dir()):
            self.faults.append(f"{root}: this is a link or a device, and no file or folder of the student's own")
            return
        listing, loader, others = list_files(root, "", stays_inside=True), Loader(), []
        self.notes += [f"left out {path}, which is hidden" for path in listing.hidden if not _is_clutter(path.name)]
        self.faults += [f"{path}: {cause}" for path, cause in listing.unread.items()]
        for path in listing.files:
            try:
                if not any(map(_is_clutter, path.relative_to(root).parts)) and not self._read(path, loader):
                    others.append(f"left out {path}, which is no {PROOF_SUFFIX} file and no certificate")
            except InputError as error:
                self.faults.append(str(error) if error.position else f"{path}: {error}")
        (self.notes if self.answers else self.faults).extend(others)

    def _read(self, path: Path, loader: Loader) -> bool:
        if has_suffix(path.name, PROOF_SUFFIX):
            if (module := loader.open(path)) not in self.modules:
                self.modules.append(module)
                for name in module.entries:
                    self.answers[name].append(Answer(path, module))
            return True
        if not has_suffix(path.name, ".json"):
            return False
        # A second upload arrives as `NAME.cert-1.json` or `NAME.cert (1).json`.
        data = read_at_most(path, MAX_BYTES)
        if is_certificate := has_suffix(path.name, SUFFIX) or FORMAT.encode() in data:
            self.answers[read_fields(data)["name"]].append(Answer(path, None))
        return is_certificate
