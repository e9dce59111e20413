"""A use of a rule as an instance of a small lemma, which Coq proves on its own. Many steps share one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pacproof.coq.expressions import Atoms, comparison, expression, listed
from pacproof.kernel import rules
from pacproof.kernel.derivatives import increasing
from pacproof.kernel.enclosures import OPERATIONS
from pacproof.kernel.polynomials import small_exponent
from pacproof.kernel.rules import Clause
from pacproof.kernel.terms import TRUE, Term, abstract, make, negate, variable
from pacproof.kernel.types import BOOL, REAL, T, distribution, set_of


class Schema(NamedTuple):
    """`proof` is a tactic of the model's `module`. It finds the variables introduced, as x0, x1 and so on."""

    variables: tuple[Term, ...]
    clause: Clause
    module: str
    proof: str


Instance = tuple[Schema, Sequence[Term]]  # with the values of its variables


def _connective(given: Sequence[Term], _: Clause) -> Instance:
    values: dict[Term, Term] = {}

    def signed(literal: Term) -> Term:
        return negate(named(literal.args[0])) if literal.op == "not" else named(literal)

    def named(formula: Term) -> Term:
        return values.setdefault(formula, variable(str(len(values)), BOOL))

    whole, *others = given
    formula = whole.args[0] if whole.op == "not" else whole
    # The signs of the other parts would only make more lemmas.
    parts = [signed(part) if part in others or negate(part) in others else named(part) for part in formula.args]
    generic = make(formula.op, *parts) if formula is not TRUE else TRUE
    clause = (generic if formula is whole else negate(generic), *map(signed, others))
    return Schema((*values.values(),), clause, "Rules", "connective"), [*values]


def _is_polynomial(term: Term) -> bool:
    return term.op in ("add", "sub", "neg", "mul", "div") or (term.op == "pow" and small_exponent(term) is not None)


def _computed(atoms: Atoms, clause: Sequence[Term], module: str, lemma: str, arguments: str) -> Instance:
    proof = f"by_computation ({lemma} {atoms.values()} {arguments})"
    return Schema((*atoms.variables.values(),), (*clause,), module, proof), [*atoms.variables]


def _add_up(given: Sequence[Term], clause: Clause) -> Instance:
    atoms, rows, literals = Atoms(_is_polynomial), [], list[Term]()
    for weight, hypothesis in zip(given[::2], given[1::2], strict=True):
        factors = [atoms.generic(part) for part in (hypothesis.args if hypothesis.op == "and" else [hypothesis])]
        rows.append(f"({expression(atoms.generic(weight))}, {listed([*map(comparison, factors)])})")
        literals += map(negate, factors)
    zeros = [atoms.generic(literal) for literal in clause if literal.op == "eq"]
    divisors = listed([f"{zero.args[0].data}%nat" for zero in zeros])
    return _computed(atoms, [*literals, *zeros], "Polynomials", "add_up", f"{divisors} {listed(rows)}")


def _integer(given: Sequence[Term], clause: Clause) -> Instance:
    atoms = Atoms(_is_polynomial)
    *conditions, whole = map(atoms.generic, clause)
    places = listed([f"{condition.args[0].args[0].data}%nat" for condition in conditions])
    return _computed(atoms, [*conditions, whole], "Polynomials", "integer_rule", f"{places} {expression(*whole.args)}")


def _enclose(given: Sequence[Term], _: Clause) -> Instance:
    """With no ranges or with some. Of two ranges of one term, the kernel takes the last."""
    ranges = {term: (low, high) for low, term, high in zip(given[2::3], given[3::3], given[4::3], strict=True)}
    atoms = Atoms(lambda term: term not in ranges and term.op in OPERATIONS)
    ends = {atoms.variable(term): pair for term, pair in ranges.items()}
    claim = atoms.generic(given[0])
    inside = [make("le", *pair) for name, (low, high) in ends.items() for pair in [(low, name), (name, high)]]
    box = listed([f"({expression(low)}, {expression(high)})" for low, high in ends.values()])
    arguments = f"{int(given[1].data)} {box} {comparison(claim)}"
    return _computed(atoms, [*map(negate, inside), claim], "Enclosures", "enclose", arguments)


def _increasing(given: Sequence[Term], _: Clause) -> Instance:
    (function, order), point = given, variable("", REAL)
    atoms = Atoms(lambda term: term is not point and point in term.free)
    argument = atoms.variable(point)
    body = atoms.generic(make("app", function, point))
    variables = [*atoms.variables.values(), variable("low", REAL), variable("high", REAL)][1:]
    clause = increasing((), [abstract(argument, body), make(order.op, *variables[-2:])])
    proof = f"increasing {atoms.values(skipped=1)} {expression(body)}"
    return Schema((*variables,), (*clause,), "Derivatives", proof), [*[*atoms.variables][1:], *order.args]


def _measure(given: Sequence[Term], _: Clause) -> Instance:
    kinds = [distribution(T), REAL, *[REAL, set_of(T)] * (len(given) // 2 - 1)]
    variables = tuple(variable(str(place), type_) for place, type_ in enumerate(kinds))
    regions = listed([f"(x{place}, x{place + 1})" for place in range(2, len(given), 2)])
    return Schema(variables, (*rules.measure((), variables),), "Rules", f"exact (measure x0 x1 {regions})"), given


SCHEMAS: dict[str, Callable[[Sequence[Term], Clause], Instance]] = {
    "connective": _connective,
    "add_up": _add_up,
    "integer": _integer,
    "enclose": _enclose,
    "enclose_box": _enclose,
    "increasing": _increasing,
    "measure": _measure,
}
