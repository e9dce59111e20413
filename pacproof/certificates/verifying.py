"""The check of a certificate: the kernel replays a proof, and the evaluator judges a counterexample."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pacproof.certificates.format import MAX_BYTES, MAX_WORK, SUFFIX, is_name
from pacproof.certificates.guarantees import checked_guarantee
from pacproof.certificates.reading import read_fields
from pacproof.errors import InputError
from pacproof.evaluator.evaluation import Evaluator
from pacproof.evaluator.model_json import model_from_json
from pacproof.evidence.proofs import accept_proof
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.evidence.tables import looked_up, read_terms
from pacproof.folders import PROOF_SUFFIX, list_files
from pacproof.interrupts import interruptible
from pacproof.kernel.definitions import constants, unfolded
from pacproof.kernel.errors import Rejected, TooLarge, require
from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL
from pacproof.kernel.work import limited, spend
from pacproof.notation.measurability import measurable
from pacproof.notation.printing import show, show_definition, show_type
from pacproof.refute.counterexample_json import model_to_json
from pacproof.refute.guide import Guide


@dataclass(frozen=True)
class Verification:
    """The verdict on a certificate, with its `reason` if that is "rejected".

    The statement is printed from the term that was checked: for all `variables`, the `assumptions` imply the `claim`.
    These have every definition written out. `folded` says the same with the names of its definitions, if it has any.
    `guarantee` puts the statement in words, if it is a guarantee from data.
    """

    name: str
    verdict: Literal["proved", "refuted", "rejected"]
    reason: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    assumptions: tuple[str, ...] = ()
    claim: str = ""
    axioms: tuple[str, ...] = ()
    rests_on: tuple[str, ...] = ()
    counterexample: dict[str, Any] | None = None
    measurable: tuple[str, ...] = ()
    folded: str = ""
    guarantee: dict[str, Any] | None = None

    @property
    def ok(self) -> bool:
        return self.verdict != "rejected"

    @property
    def statement(self) -> str:
        """Empty if the certificate was rejected."""
        lines = [f"fix {name} : {type_}" for name, type_ in self.variables.items()]
        return "\n".join([*lines, *_lines([*self.assumptions, self.claim])]) if self.claim else ""

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "verdict": self.verdict,
            "ok": self.ok,
            "reason": self.reason,
            "statement": self.statement,
            "axioms": list(self.axioms),
            "rests_on": list(self.rests_on),
            "measurable": list(self.measurable),
            "folded": self.folded,
        } | {key: value for key in ("counterexample", "guarantee") if (value := getattr(self, key)) is not None}


@interruptible
def verify(certificate: str | PathLike[str], against: str | PathLike[str] | None = None) -> Verification:
    """Check a certificate file with no solver; with `against`, also that it is about the statement in that .pac file.

    Evidence that does not hold gives the verdict "rejected". A file that is not a certificate, or that is past a
    limit, raises `InputError`.
    """
    return verify_file(Path(certificate), None if against is None else statements_in(Path(against)))


def statements_in(path: Path) -> dict[str, Term]:
    """The statement of each theorem of a .pac file or a folder. Only this needs, and trusts, the parser."""
    from pacproof.checking.statements import statement
    from pacproof.language.reading import read_file

    listing, found = list_files(path, PROOF_SUFFIX), dict[str, Term]()
    for place, cause in listing.unread.items():
        raise InputError(f"{place}: {cause}")
    for outline in (outline for file in listing.files for outline in read_file(file).theorems):
        if found.setdefault(outline.name, stated := statement(outline)) is not stated:
            raise InputError(f"another file in {path} states {outline.name} differently", outline.position)
    return found


def verify_file(path: Path, expected: Mapping[str, Term] | None = None) -> Verification:
    try:
        if path.is_dir():
            raise InputError(f"this is a folder, not a {SUFFIX} file")
        with path.open("rb") as file:
            return verify_bytes(file.read(MAX_BYTES + 1), expected)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def verify_bytes(data: bytes, expected: Mapping[str, Term] | None = None) -> Verification:
    fields = read_fields(data)
    name = fields["name"]
    try:
        with limited(MAX_WORK):
            known = read_terms(fields)
            (written,) = looked_up([fields["statement"]], known)
            statement = unfolded(written)
            if expected is not None:
                require(name in expected, f"the .pac file has no theorem {name}")
                require(expected[name] is statement, f"the .pac file states {name} differently")
            require("guarantee" not in fields or fields["verdict"] == "proved", "a guarantee must be proved")
            guarantee = checked_guarantee(fields["guarantee"], statement) if "guarantee" in fields else None
            return replace(_judged(fields, known, statement), folded=_folded(written), guarantee=guarantee)
    except TooLarge as error:
        raise InputError(f"past a limit: {error}") from error
    except RecursionError:
        raise InputError("past a limit: its terms are nested too deeply") from None
    except Rejected as error:
        return Verification(name, "rejected", str(error))


def _judged(fields: dict[str, Any], known: list[Term], statement: Term) -> Verification:
    stated = _stated(fields["name"], statement)
    if fields["verdict"] == "proved":
        theorem = accept_proof(fields, known, proof_of_lemma)
        stated = replace(stated, measurable=measurable(statement))
        return replace(stated, verdict="proved", axioms=tuple(theorem.axioms), rests_on=tuple(theorem.rests_on))
    # The values are judged as they are shown, so the code that writes them need not be trusted.
    shown = model_to_json(model_from_json(fields["counterexample"], statement))
    model = model_from_json(shown, statement)
    refuted = Evaluator(model, Guide(model)).refutes(statement)
    spend(0)  # the evaluator takes spent work for an unknown value
    require(refuted, "the evaluator does not find the statement defined and false at those values")
    return replace(stated, verdict="refuted", counterexample=shown)


def _stated(name: str, statement: Term) -> Verification:
    """The statement in words, which must be all of it and have one reading."""
    require(statement.type == BOOL and not statement.reach, "the statement is not a formula")
    require(all(is_name(v.data) for v in statement.free), "a variable of the statement has no plain name")
    variables = {v.data: show_type(v.type) for v in sorted(statement.free, key=lambda v: v.data)}
    require(len(variables) == len(statement.free), "two variables of the statement have one name")
    texts = [show(part, variables, statement) for part in _parts(statement)]
    if any("..." in text for text in texts):
        raise TooLarge("the statement is too long to print")
    return Verification(name, "rejected", variables=variables, assumptions=tuple(texts[:-1]), claim=texts[-1])


def _parts(statement: Term) -> tuple[Term, ...]:
    """The assumptions, and then the claim."""
    if statement.op != "implies":
        return (statement,)
    given, claim = statement.args
    return (*(given.args if given.op == "and" else [given]), claim)


def _lines(texts: Sequence[str]) -> list[str]:
    return [*(f"assume {text}" for text in texts[:-1]), f"show {texts[-1]}"]


def _folded(statement: Term) -> str:
    """Nothing, unless each name has one meaning: only a definition's uses at different types may share one."""
    defined, variables = constants(statement), {name.data for name in statement.free}
    words = {constant.data[0] for constant in defined}
    is_plain = all(map(is_name, words | variables)) and len(words | variables) == len(words) + len(statement.free)
    if not (defined and is_plain and len({(c.data[0], c.type) for c in defined}) == len(defined)):
        return ""
    taken = variables | words
    lines = [show_definition(constant, taken) for constant in defined]
    text = "\n".join([*lines, *_lines([show(part, taken, statement) for part in _parts(statement)])])
    return "" if "..." in text else text
