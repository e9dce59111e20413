"""Asks Z3 purely linear questions: each monomial is an unknown, and each other atom a proposition."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

import z3

from pacproof.kernel.polynomials import Monomial, Polynomial, comparison, normal_form
from pacproof.kernel.terms import TRUE, Term
from pacproof.logic.replay import nonzero_divisors
from pacproof.logic.shapes import is_connective
from pacproof.numerals import integer_of, integer_text
from pacproof.search.effort import Spent

# Once it has freed a block this large, glibc keeps a context's 17 MB for the next, which saves 15 ms of page faults.
bytes(31 << 20)

_RLIMIT = 1_000_000
_CONNECTIVES = {"and": "and", "or": "or", "implies": "=>", "eq": "="}
_RELATIONS = {"le": "<=", "lt": "<", "eq": "="}
_DEFINITION = re.compile(r"(\w+) ->\s+(\(-\s+)?(?:\(/\s+)?(\d+)\.0(?:\s+(\d+)\.0)?")
_TRUE = re.compile(r"(b\d+) -> true")


def numeral(value: Fraction | int) -> str:
    text = f"{integer_text(abs(value.numerator))}.0"
    text = text if value.denominator == 1 else f"(/ {text} {integer_text(value.denominator)}.0)"
    return f"(- {text})" if value.numerator < 0 else text


def linear_sum(parts: Iterable[tuple[Fraction | int, str]]) -> str:
    """A name of "" stands for 1."""
    texts = [(name if c == 1 else f"(* {numeral(c)} {name})") if name else numeral(c) for c, name in parts]
    return f"(+ 0.0 {' '.join(texts)})" if texts else "0.0"


class Assignment:
    """A model of Z3's. It is read from its text, which is far quicker than a call for each value."""

    def __init__(self, text: str) -> None:
        self.true = set(_TRUE.findall(text))
        self._texts = {name: parts for name, *parts in _DEFINITION.findall(text)}

        # Long numbers slow Z3 down, which its own count of work does not show.
        self.size = len(text)
        self.longest = max([len(bottom) for _, _, bottom in self._texts.values()], default=0)

    def value(self, name: str | None) -> Fraction:
        minus, top, bottom = self._texts.get(name, ("", "0", ""))
        return Fraction(-integer_of(top) if minus else integer_of(top), integer_of(bottom or "1"))


class Session:
    """One incremental solver. Z3 counts its own work, and a context of its own keeps its answers repeatable."""

    def __init__(self, context: z3.Context | None = None) -> None:
        self.context = context or z3.Context()
        z3.Z3_enable_concurrent_dec_ref(self.context.ref())  # any thread may collect its garbage
        z3.Z3_set_ast_print_mode(self.context.ref(), z3.Z3_PRINT_LOW_LEVEL)
        self._solver = z3.SimpleSolver(ctx=self.context)
        self._solver.set("rlimit", _RLIMIT, "relevancy", 0, "auto_config", False, "ctrl_c", False)
        self._switches: dict[str, z3.Ast] = {}
        self._names: dict[int, str] = {}
        self.pending: list[str] = []

    def _switch(self, name: str) -> z3.Ast:
        if name not in self._switches:
            context = self.context.ref()
            switch = z3.Z3_mk_const(context, z3.Z3_mk_string_symbol(context, name), z3.Z3_mk_bool_sort(context))
            z3.Z3_inc_ref(context, switch)
            self._switches[name], self._names[switch.value] = switch, name
        return self._switches[name]

    def check(self, assumed: Sequence[str] = ()) -> Assignment | set[str]:
        """A model in which the named propositions hold, or some of them that cannot hold together."""
        context, solver = self.context.ref(), self._solver.solver
        if self.pending:
            self._solver.from_string("\n".join(self.pending))
            self.pending = []
        switches = (z3.Ast * len(assumed))(*map(self._switch, assumed))
        answer = z3.Z3_solver_check_assumptions(context, solver, len(assumed), switches)
        if answer == z3.Z3_L_TRUE:
            return Assignment(self._solver.model().sexpr())
        if answer != z3.Z3_L_FALSE:
            raise Spent
        core = self._solver.unsat_core()
        return {self._names[z3.Z3_ast_vector_get(context, core.vector, i).value] for i in range(len(core))}


class Encoding:
    """Gives each formula a proposition and each monomial an unknown."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.propositions: dict[Term, str] = {}
        self.unknowns: dict[Monomial, str] = {(): ""}
        self._switches: dict[Term, str] = {}
        self.products = 0

    def literal(self, literal: Term) -> str:
        if literal.op == "not":
            return f"(not {self.literal(literal.args[0])})"
        if literal not in self.propositions:
            declaration = self._declaration(literal)
            name = self.propositions[literal] = f"b{len(self.propositions)}"
            self._session.pending.append(declaration.replace("?", name))
        return self.propositions[literal]

    def switch(self, literal: Term) -> str:
        """A proposition to assume, for the literal to hold."""
        if literal not in self._switches:
            name = self._switches[literal] = f"a{len(self._switches)}"
            self._session.pending.append(f"(declare-const {name} Bool)(assert (=> {name} {self.literal(literal)}))")
        return self._switches[literal]

    def _declaration(self, formula: Term) -> str:
        if is_connective(formula):
            return f"(define-fun ? () Bool ({_CONNECTIVES[formula.op]} {' '.join(map(self.literal, formula.args))}))"
        return f"(declare-const ? Bool){self._meaning(formula)}"

    def _meaning(self, formula: Term) -> str:
        compared = comparison(formula)
        if compared is None:
            return "(assert ?)" if formula is TRUE else ""
        total = linear_sum([(c, self._unknown(m)) for m, c in compared.polynomial.coefficients.items()])
        meaning = f"(= ? ({_RELATIONS[compared.relation]} 0.0 {total}))"
        guards = " ".join(map(self.literal, nonzero_divisors(formula)))
        return f"(assert (=> (and true {guards}) {meaning}))" if guards else f"(assert {meaning})"

    def _unknown(self, monomial: Monomial) -> str:
        if monomial not in self.unknowns:
            self.products += len(monomial) > 1
            self.unknowns[monomial] = f"x{len(self.unknowns)}"
            self._session.pending.append(f"(declare-const {self.unknowns[monomial]} Real)")
        return self.unknowns[monomial]


class LinearModel:
    """Truth values and numbers that satisfy the lemmas so far. A product need not equal that of its factors."""

    def __init__(self, encoding: Encoding, assignment: Assignment) -> None:
        self._propositions, self._unknowns = encoding.propositions, encoding.unknowns
        self._assignment, self._seen = assignment, len(encoding.propositions)
        self._truths: dict[Term, bool | None] = {}
        self._monomials: dict[Monomial, Fraction] = {(): Fraction(1)}
        self._numbers: dict[Term, Fraction] = {}

    def truth(self, literal: Term) -> bool | None:
        """None for a formula that Z3 has not seen."""
        try:
            return self._truths[literal]
        except KeyError:
            found = self._truths[literal] = self._evaluate(literal)
            return found

    def _evaluate(self, literal: Term) -> bool | None:
        if literal.op == "not":
            inner = self.truth(literal.args[0])
            return None if inner is None else not inner
        name = self._propositions.get(literal)
        if name is None or int(name[1:]) >= self._seen:
            return None
        if literal.op in ("and", "or"):
            return (all if literal.op == "and" else any)(map(self.truth, literal.args))
        if is_connective(literal):
            first, second = map(self.truth, literal.args)
            return first == second if literal.op == "eq" else not first or second
        return name in self._assignment.true

    def suggests(self, literal: Term) -> bool:
        """Whether it holds by the numbers, even if Z3 has not seen it. It does not if one of them is unknown."""
        compared = comparison(literal)
        if compared is None or self.truth(literal) is not None:
            return bool(self.truth(literal))
        value = self.polynomial(compared.polynomial)
        is_known = all(monomial in self._unknowns for monomial in compared.polynomial.coefficients)
        return is_known and (value > 0 or (value == 0 and compared.relation == "le"))

    def monomial(self, monomial: Monomial) -> Fraction:
        if monomial not in self._monomials:
            self._monomials[monomial] = self._assignment.value(self._unknowns.get(monomial))
        return self._monomials[monomial]

    def polynomial(self, polynomial: Polynomial) -> Fraction:
        return sum([c * self.monomial(m) for m, c in polynomial.coefficients.items()], Fraction(0))

    def value(self, term: Term) -> Fraction:
        if term not in self._numbers:
            self._numbers[term] = self.polynomial(normal_form(term))
        return self._numbers[term]
