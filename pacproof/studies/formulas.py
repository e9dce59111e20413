"""The sample size that a user's bound asks for. The bound is parsed and evaluated exactly, never run."""

from fractions import Fraction

from pacproof.errors import InputError, Position
from pacproof.evaluator.models import Model
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import Term
from pacproof.language.parsing import parse
from pacproof.language.reading import read_comparison
from pacproof.language.syntax import Source
from pacproof.refute.guide import guided
from pacproof.studies.findings import Setting
from pacproof.studies.sizes import least_size

MAX_SIZE = 1_000_000
_MAX_LENGTH = 1000
_NAME = "<bound>"


def size_asked(bound: str, setting: Setting, dim: int) -> int:
    """The least m >= 1 that meets the bound, if all larger ones do. In any case the m returned meets it."""
    formula = _formula(bound)
    known = {"eps": setting.eps, "epsilon": setting.eps, "delta": setting.delta, "d": Fraction(dim)}
    if unknown := sorted({name.data for name in formula.free} - {"m", *known}):
        raise InputError(f"a bound may use m, eps, delta and d, but not {', '.join(unknown)}", Position(_NAME))

    def meets(m: int) -> bool | None:
        evaluator = guided(Model({name: (known | {"m": Fraction(m)})[name.data] for name in formula.free}))
        defined = all(evaluator.decide(condition.formula) for condition in conditions(formula))
        return evaluator.decide(formula) if defined else None

    at_limit = meets(MAX_SIZE)
    if at_limit is None:
        raise InputError(f"at {setting} and d = {dim} the bound is undefined, or cannot be evaluated")
    if not at_limit:
        raise InputError(f"m = {MAX_SIZE:,} does not meet the bound at {setting}, and a study tries no larger sample")
    return least_size(lambda m: m >= MAX_SIZE or (m > 0 and bool(meets(m))))


def _formula(bound: str) -> Term:
    """A term without m stands for `m >= term`."""
    if len(bound) > _MAX_LENGTH:
        raise InputError(f"a bound has at most {_MAX_LENGTH} characters")
    tree = parse(Source(_NAME, bound), "claims")
    is_term = not any(node.kind == "NAME" and node.word == "m" for node in tree.walk())
    if is_term and tree.parts[0].kind == "relation":
        raise tree.error("the bound says nothing of m; write it as in `m >= ln(1/delta)/eps`")
    return read_comparison(_NAME, bound, "<= m" if is_term else "")
