"""Clauses as an SMT-LIB script. A part that the logic cannot express becomes a constant of which nothing is known."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from pacproof.kernel.polynomials import normal_form, small_exponent
from pacproof.kernel.rules import Clause
from pacproof.kernel.terms import Term, negate
from pacproof.kernel.types import BOOL, REAL
from pacproof.notation.printing import show, show_number

MAX_COMMENT = 300
MAX_INLINED = 120

_SYMBOLS = {"not": "not", "and": "and", "or": "or", "implies": "=>", "le": "<=", "lt": "<", "eq": "="}
_ARITHMETIC = {"add": "+", "sub": "-", "neg": "-", "mul": "*", "div": "/"}


@lru_cache(maxsize=1 << 12)
def _rational(term: Term) -> Fraction | None:
    """The value of a term that is plain arithmetic on numerals."""
    plain = term.op in ("num", "pow", *_ARITHMETIC) and all(_rational(arg) is not None for arg in term.args)
    return normal_form(term).constant if plain else None


def is_linear(term: Term) -> bool:
    """Whether it is a rational, or a linear function of its arguments."""
    if term.op in ("add", "sub", "neg") or _rational(term) is not None:
        return True
    if term.op == "mul":
        return any(_rational(arg) is not None for arg in term.args)
    return term.op == "div" and bool(_rational(term.args[1]))


def _numeral(value: Fraction) -> str:
    top, _, bottom = show_number(abs(value)).partition("/")
    text = f"(/ {top} {bottom})" if bottom else top
    return f"(- {text})" if value < 0 else text


def _comment(text: str) -> str:
    """One line, so that no text of a user becomes a command."""
    line = " ".join(text.split()).encode("ascii", "backslashreplace").decode()
    return f"; {line[:MAX_COMMENT]}{' ...' * (len(line) > MAX_COMMENT)}"


class Script:
    def __init__(self, linear: bool) -> None:
        self._linear = linear
        self._declarations: list[str] = []
        self._assertions: list[str] = []
        self._written: dict[Term, str] = {}
        self._reciprocals: dict[Term, str] = {}

    def assume(self, clause: Clause, why: str) -> None:
        literals = [self._term(literal) for literal in clause]
        formula = f"(or {' '.join(literals)})" if len(literals) > 1 else literals[0] if literals else "false"
        self._assertions.append(f"(assert {formula}) {_comment(why)}")

    def deny(self, clause: Clause) -> None:
        for literal in map(negate, clause):
            self.assume((literal,), f"suppose {show(literal)}")

    def text(self, title: str) -> str:
        logic = "QF_LRA" if self._linear else "QF_NRA"
        head = [_comment(title), f"(set-logic {logic})", "(set-info :status unsat)"]
        return "\n".join([*head, *self._declarations, *self._assertions, "(check-sat)\n"])

    def _term(self, term: Term) -> str:
        if term not in self._written:
            text = self._translated(term)
            if text is None or len(text) > MAX_INLINED:
                plain = term.op == "var" and term.data.isascii() and term.data.isidentifier()
                name = f"{term.data if plain else term.op}!{len(self._declarations)}"
                sort = "Bool" if term.type == BOOL else "Real"
                self._declarations.append(
                    f"(define-fun {name} () {sort} {text})"
                    if text
                    else f"(declare-const {name} {sort}) {_comment(show(term))}"
                )
                text = name
            self._written[term] = text
        return self._written[term]

    def _translated(self, term: Term) -> str | None:
        if term.op == "true":
            return "true"
        if (value := _rational(term)) is not None:
            return _numeral(value)
        if is_linear(term) or (term.op in _SYMBOLS and term.args[0].type in (BOOL, REAL)):
            return f"({(_SYMBOLS | _ARITHMETIC)[term.op]} {' '.join(map(self._term, term.args))})"
        return None if self._linear else self._nonlinear(term)

    def _nonlinear(self, term: Term) -> str | None:
        if term.op == "mul":
            return _product(map(self._term, term.args))
        if term.op == "div":
            return _product([self._term(term.args[0]), self._reciprocal(term.args[1])])
        if term.op != "pow" or (count := small_exponent(term)) is None:
            return None
        return _product([(self._term if count > 0 else self._reciprocal)(term.args[0])] * abs(count))

    def _reciprocal(self, term: Term) -> str:
        """Factor by factor, which is right with the kernel's 1/0 = 0. Solvers are slow to see it for themselves."""
        if (value := _rational(term)) is not None:
            return _numeral(1 / value if value else value)
        if term.op == "mul":
            return _product(map(self._reciprocal, term.args))
        if term.op == "div":
            return _product([self._reciprocal(term.args[0]), self._term(term.args[1])])
        if term.op == "pow" and (count := small_exponent(term)) is not None:
            return _product([(self._reciprocal if count > 0 else self._term)(term.args[0])] * abs(count))
        if term not in self._reciprocals:
            self._declare_reciprocal(term)
        return self._reciprocals[term]

    def _declare_reciprocal(self, term: Term) -> None:
        divisor, name = self._term(term), f"inverse!{len(self._declarations)}"
        self._declarations.append(f"(declare-const {name} Real) {_comment(f'1 over {show(term)}')}")
        laws = [f"(ite (= {divisor} 0) (= {name} 0) (= (* {divisor} {name}) 1))"]
        for other, known in self._reciprocals.items():
            if ratio := _ratio(term, other):
                times = _numeral(ratio)
                laws.append(f"(=> (= {divisor} (* {times} {self._term(other)})) (= {known} (* {times} {name})))")
        self._reciprocals[term] = name
        self._assertions += [f"(assert {law}) ; of a reciprocal" for law in laws]


def _product(factors: Iterable[str]) -> str:
    listed = list(factors)
    return f"(* {' '.join(listed)})" if len(listed) > 1 else listed[0] if listed else "1"


def _ratio(term: Term, other: Term) -> Fraction | None:
    """If the one seems to be a multiple of the other. The solver checks that."""
    own, others = normal_form(term).coefficients, normal_form(other).coefficients
    ratios = {own[monomial] / others[monomial] for monomial in own} if own.keys() == others.keys() else set()
    return ratios.pop() if len(ratios) == 1 else None
