"""The files of a Coq project: the model, the proofs, and the statements of each input file."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacproof.coq import laws, vocabulary
from pacproof.coq.derivations import Lemma, Module
from pacproof.coq.statements import statement_of, written
from pacproof.errors import InputError
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term
from pacproof.language.outline import Outline

MODEL = Path(__file__).with_name("model")
MARK = "Written by pacproof export, which may replace this file."
_STEPS_IN_A_MODULE = 6000  # each module costs a start of Coq, and a long one cannot be shared among cores


class Exported(NamedTuple):
    name: str
    theorem: Theorem
    outline: Outline | None = None


class Project(NamedTuple):
    """The text of each file; and for each input, its file of statements and the names that those have in Coq."""

    files: dict[str, str]
    places: dict[Path, tuple[str, list[str]]]


def project(inputs: Mapping[Path, Sequence[Exported]]) -> Project:
    words, proved = _module_names(inputs), dict[Term, Lemma]()
    own = {path: Module(f"Of_{word}", lambda theorem: proved[theorem.obligation]) for path, word in words.items()}
    shared, room = list[Module](), 0
    for theorem, users in _needed(inputs):
        if len(users) > 1 and room <= 0:
            shared.append(Module(f"Shared{len(shared) + 1}", lambda theorem: proved[theorem.obligation]))
            room = _STEPS_IN_A_MODULE
        room -= len(theorem.steps) * (len(users) > 1)
        module = shared[-1] if len(users) > 1 else own[min(users)]
        proved[theorem.obligation] = module.prove(theorem.steps, theorem.lemmas)

    modules, places = _model(), dict[Path, tuple[str, list[str]]]()
    for path, word in words.items():
        modules[f"Theorems/{word}.v"], names = _statements(inputs[path], own[path])
        places[path] = f"Theorems/{word}.v", names
    modules |= {f"Evidence/{module.name}.v": module.text() for module in [*shared, *own.values()]}
    folders = [f"-Q {folder} {folder}" for folder in ("Pacproof", "Evidence", "Theorems")]
    others = {"_CoqProject": "\n".join([*folders, *modules]), "Makefile": (MODEL / "Makefile").read_text("utf-8")}
    modules["Assumptions.v"] = _assumptions({words[path]: names for path, (_, names) in places.items()})
    files = {name: f"(* {MARK} *)\n{text.rstrip()}\n" for name, text in modules.items()}
    return Project(files | {name: f"# {MARK}\n{text.rstrip()}\n" for name, text in others.items()}, places)


def _model() -> dict[str, str]:
    texts = {path.stem: path.read_text("utf-8") for path in sorted(MODEL.glob("*.v"))} | laws.generated()
    return {f"Pacproof/{name}.v": text for name, text in texts.items()}


def _module_names(inputs: Mapping[Path, object]) -> dict[Path, str]:
    """Make reads plain names best, and some disks do not tell case apart."""
    words: dict[Path, str] = {}
    for path in inputs:
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in path.name.partition(".")[0][:100]).lower()
        words[path] = vocabulary.identifier(stem, words.values())
    return words


def _needed(inputs: Mapping[Path, Sequence[Exported]]) -> Iterator[tuple[Theorem, set[Path]]]:
    """One proof of each obligation, after those that it uses, with the inputs that need it."""
    first: dict[Term, Theorem] = {}
    pending = [exported.theorem for theorems in inputs.values() for exported in theorems][::-1]
    while pending:
        last = pending[-1]
        missing = [used for used in _used(last) if used.obligation not in first and last.obligation not in first]
        pending += missing[::-1]
        if not missing:
            first.setdefault(last.obligation, pending.pop())
    users = {obligation: set[Path]() for obligation in first}
    for path, theorems in inputs.items():
        for exported in theorems:
            users[exported.theorem.obligation].add(path)
    for theorem in reversed(first.values()):
        for used in _used(theorem):
            users[used.obligation] |= users[theorem.obligation]
    return ((theorem, users[obligation]) for obligation, theorem in first.items() if users[obligation])


def _used(theorem: Theorem) -> list[Theorem]:
    return [*theorem.lemmas.values(), *(step.cited for step in theorem.steps if step.cited)]


def _statements(theorems: Sequence[Exported], module: Module) -> tuple[str, list[str]]:
    """The proofs are required and not imported, so nothing in them can change how a statement reads."""
    entries, names = [f"From Pacproof Require Import Definitions.\nFrom Evidence Require {module.name}."], list[str]()
    for name, theorem, outline in theorems:
        statement = statement_of(theorem.statement, outline)
        names.append(vocabulary.identifier(name, names))
        try:
            text, lemma = written(statement), module.restate(theorem, statement)
        except TooLarge as error:
            raise InputError(f"{name} cannot be exported: {error}", outline.position if outline else None) from error
        entries.append(f"Theorem {names[-1]} :\n{text}.\nProof. exact {module.name}.{lemma}. Qed.")
    return "\n\n".join(entries), names


def _assumptions(theorems: Mapping[str, Sequence[str]]) -> str:
    """One question for all theorems, as Coq reads their common lemmas again for each."""
    lines = ["From Pacproof Require Model.", *(f"From Theorems Require {word}." for word in theorems)]
    lines += ["Definition everything :=", "  let _ := Model.axioms_hold in"]
    lines += [f"  let _ := Theorems.{word}.{name} in" for word, names in theorems.items() for name in names]
    return "\n".join([*lines, "  I.", "Print Assumptions everything."])
