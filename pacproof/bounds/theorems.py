"""The least m that a user's own theorem accepts, at given values of its other names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.reading import Number, read_number, read_probability
from pacproof.bounds.sizes import MAX_M, NoGuarantee
from pacproof.checking.judging import Options
from pacproof.checking.library import Entry, Loader
from pacproof.checking.results import TheoremResult
from pacproof.errors import InputError
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.enclosures import OPERATIONS, Undecided
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ZERO, Term, conjunction, make, negate, number, substitute
from pacproof.kernel.types import REAL
from pacproof.language.outline import Outline
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show
from pacproof.search.prover import prove

_NUMERIC = {*OPERATIONS, "num", "le", "lt", "eq", "int", "not", "and", "or", "implies"}


@dataclass(frozen=True)
class TheoremSize:
    """`theorem` is the kernel's: `m` meets `condition` and m - 1 does not. That means something if `source` is proved.

    `remaining` are the assumptions that numbers do not settle.
    """

    name: str
    m: int
    condition: str
    remaining: tuple[str, ...]
    theorem: Theorem = field(repr=False)
    entry: Entry = field(repr=False)

    @property
    def source(self) -> TheoremResult:
        """The verdict on the user's theorem, which takes far longer than the size."""
        return self.entry.check(Options())


class _TieBreaker(Calculator):
    """No precision tells log2(8) from 3, so what stays open goes to the proof search."""

    def _atomic(self, atom: Term) -> Fact:
        try:
            return super()._atomic(atom)
        except Undecided:
            if fact := prove(atom) or prove(negate(atom)):
                return fact
            raise


def theorem_size(path: Path, name: str | None, given: Mapping[str, Number]) -> TheoremSize:
    """`given` has values for fixed names, and for sizes of classes such as "|H|".

    If the theorem has no delta and claims `... <= B`, a value for delta asks for B <= delta.
    """
    entry = _chosen(Loader().open(path).entries, name)
    outline = entry.outline
    size = _size_of(outline)
    ranges = [part for part in outline.declared if part.op in ("le", "lt") and part is not make("le", ZERO, size)]
    parts = [*ranges, *(part for claim in outline.assumptions for part in conjuncts(claim.formula))]
    given = dict(given)
    if "delta" in given and "delta" not in map(show, outline.fixed) and outline.claim.formula.op in ("le", "lt"):
        delta = number(read_probability("delta", given.pop("delta")))
        parts.append(make("le", outline.claim.formula.args[1], delta))
    values = _values(outline, size, parts, given)
    calculator = _TieBreaker(40, most=360 + sum(value.data.denominator.bit_length() for value in values.values()))
    demands, remaining = [], []
    try:
        for part in parts:
            filled = _filled(part, values)
            if not _is_numeric(part) or (filled.free and size not in filled.free):
                remaining.append(part)
            elif missing := sorted({show(quantity) for quantity in _quantities(filled)} - {size.data}):
                raise InputError(f"{show(part)} needs a value for {' and '.join(missing)}: --set '{missing[0]}=...'")
            elif filled.free:
                demands.append(part)
            elif not calculator.holds(filled):
                raise InputError(f"the values break the assumption {show(part)}")
        if not demands:
            raise InputError(f"the theorem {outline.name} asks nothing of {size.data}")
        m, theorem = _least([_filled(part, values) for part in demands], size, calculator)
    except Rejected as error:
        raise InputError(f"the assumptions cannot be worked out at these values: {error}") from error
    return TheoremSize(size.data, m, show(conjunction(demands)), tuple(map(show, remaining)), theorem, entry)


def _chosen(entries: Mapping[str, Entry], name: str | None) -> Entry:
    if not entries:
        raise InputError("the file has no theorem")
    named = [entry for key, entry in entries.items() if name in (None, key)]
    if len(named) != 1:
        problem = f"there is no theorem {name}" if name else "say which theorem is meant"
        raise InputError(f"{problem}: --theorem takes one of {', '.join(entries)}")
    return named[0]


def _size_of(outline: Outline) -> Term:
    for law in [draw.law for draw in outline.draws[:1] if draw.law.op == "draws" and draw.law.args[1].op == "var"]:
        return law.args[1]
    for name in outline.fixed:
        if name.data == "m" and name.type == REAL:
            return name
    raise InputError(f"the theorem {outline.name} has no sample size: no `draw S ~ D^m`, and no m", outline.position)


def _values(outline: Outline, size: Term, parts: Sequence[Term], given: Mapping[str, Number]) -> dict[Term, Term]:
    known = {show(term): term for part in [*outline.fixed, *parts] for term in _quantities(part) if term is not size}
    values = {}
    for name, text in given.items():
        if name not in known:
            raise InputError(f"the theorem {outline.name} takes values for {', '.join(known) or 'nothing'}, not {name}")
        value = read_number(name, text)
        term = known[name]
        if (term.op == "card" or make("int", term) in outline.declared) and value.denominator != 1:
            raise InputError(f"{name} must be a whole number, not {text}")
        if term.op == "card" and value < 0:
            raise InputError(f"{name} must not be negative")
        values[term] = number(value)
    return values


def _is_quantity(term: Term) -> bool:
    return (term.op == "var" and term.type == REAL) or (term.op == "card" and term.args[0].op == "var")


def _quantities(term: Term) -> Iterator[Term]:
    if _is_quantity(term):
        yield term
    elif term.op in _NUMERIC:
        for arg in term.args:
            yield from _quantities(arg)


def _is_numeric(term: Term) -> bool:
    return _is_quantity(term) or (term.op in _NUMERIC and all(map(_is_numeric, term.args)))


def _filled(term: Term, values: Mapping[Term, Term]) -> Term:
    if term.op in _NUMERIC and term.args:
        return make(term.op, *(_filled(arg, values) for arg in term.args))
    return values.get(term, term)


def _least(demands: Sequence[Term], size: Term, calculator: Calculator) -> tuple[int, Theorem]:
    """Raise m past the first demand that it fails, until it fails none."""

    def at(formula: Term, m: int) -> Term:
        return substitute(formula, {size: number(m)})

    def past(demand: Term, low: int) -> int:
        high = low + 1
        while not calculator.holds(at(demand, high)):
            if high > MAX_M:
                raise NoGuarantee(f"no {size.data} was found that meets {show(conjunction(demands))}")
            low, high = high, 2 * high if high < 2**64 else high**2
        return first_holding(lambda m: (calculator.holds(at(demand, m)), Fraction(0)), low, high)

    m = 0
    while failed := next((demand for demand in demands if not calculator.holds(at(demand, m))), None):
        m = past(failed, m)
    whole = conjunction(demands)
    return m, calculator.certify(conjunction([at(whole, m), negate(at(whole, m - 1))] if m else [at(whole, m)]))
