"""Rewrites an inequality, step by step, into cases that are made of bounds on the unknown. Each step is proved."""

from collections.abc import Callable, Iterable, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from sympy import preorder_traversal

from pacproof.bounds.inequalities import Bound, Inequality, bound_on, opposite
from pacproof.bounds.isolation import rounded
from pacproof.bounds.linear import follows
from pacproof.bounds.moves import next_move
from pacproof.bounds.points import value_at
from pacproof.bounds.premises import Move, Premises, Restrict, Split
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.relaxations import Aim, is_near_one
from pacproof.bounds.scales import PROBABILITY_DIGITS
from pacproof.bounds.symbolic import Unsolved, to_term
from pacproof.bounds.tidying import shorter, size
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ONE, ZERO, Term, conjunction, disjunction, make, negate, number
from pacproof.logic.deduction import cut, discharge, granted, implication
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import conjuncts, eq, le, lt
from pacproof.notation.printing import show
from pacproof.numerals import context, write_number

MAX_STEPS, MAX_CASES = 120, 16
_TIDY_TRIES, _LONG = 3, 6

Cases = list[tuple[Term, ...]]


class Branch(NamedTuple):
    """Formulas that hold together. The `hidden` ones say where the inequality is defined, and wait until the end."""

    shown: tuple[Term, ...]
    hidden: tuple[Term, ...] = ()

    @property
    def parts(self) -> tuple[Term, ...]:
        return (*self.hidden, *self.shown)

    def without(self, formula: Term) -> "Branch":
        return Branch(*(tuple(part for part in parts if part is not formula) for parts in self))

    def put_first(self, formula: Term) -> "Branch":
        return self.without(formula)._replace(shown=(formula, *self.without(formula).shown))

    def put(self, old: Term, new: Iterable[Term]) -> "Branch":
        parts = [part for formula in self.shown for part in (new if formula is old else [formula])]
        return Branch(tuple(dict.fromkeys(parts)), tuple(part for part in self.hidden if part not in parts))


def _either(branches: Iterable[Branch]) -> Term:
    return disjunction(conjunction(branch.parts) for branch in branches)


def _rounded_end(bound: Bound, enough: bool) -> Term | None:
    """A decimal for an end that is a number, and longer than one."""
    is_decimal = bound.end.op == "num" and "/" not in write_number(bound.end.data)
    if is_decimal or size(bound.end) < _LONG or (value := value_at(bound.end, {})) is None:
        return None
    rounding = context(PROBABILITY_DIGITS, ROUND_FLOOR if bound.below == enough else ROUND_CEILING)
    return number(Fraction(rounding.divide(value.numerator, value.denominator)))


class Solver:
    """`target` says that the inequality is defined and holds. `lines` are the states on the way, with their reasons."""

    def __init__(self, provisos: Provisos, goal: Term, aim: Aim) -> None:
        self.provisos, self.prover, self.aim, self.name = provisos, provisos.prover, aim, provisos.prover.unknown
        self._goal = goal
        needed = [formula for formula, _ in conditions(goal)]
        for formula in needed:
            if self.name not in formula.free:
                provisos.require(formula)
        own = [formula for formula in needed if self.name in formula.free]
        self.domain = tuple(formula for formula in own if not provisos.grant(formula))
        self.branches = [Branch((goal,), self.domain)]
        self.target, self.exact = _either(self.branches), True
        self.lines: list[tuple[Cases, str]] = []
        self._links: dict[bool, dict[Term, Fact]] = {True: {}, False: {}}  # by whether they lead to the target
        self._reasons: list[str] = []
        self._tidied: set[Term] = set()
        self._restrictions: set[Term] = set()
        self._failure: Unsolved | None = None
        self._steps = 0

    @property
    def cases(self) -> Cases:
        return [branch.shown for branch in self.branches]

    @property
    def has_power(self) -> bool:
        """Such as (1 - eps)^m, which a textbook would bound."""
        by = Premises(self.provisos, ())
        sides = [by.expression(side) for side in self._goal.args]
        return any(is_near_one(part) and part.has(by.unknown) for side in sides for part in preorder_traversal(side))

    @property
    def has_textbook_form(self) -> bool:
        """Whether a textbook would have a simpler bound than this, which is exact."""
        is_symbolic = any(formula.free - {self.name} for case in self.cases for formula in case)
        is_quadratic = any(reason.startswith("solve the quadratic") for _, reason in self.lines)
        return self.has_power or (is_symbolic and (len(self.cases) > 1 or is_quadratic))

    def solve(self) -> None:
        self._round(self._simplify_domain)
        while self._round(self._advance) or self._round(self._tidy) or self._round(self._reveal):
            pass
        while self._round(self._trim) or self._merge():
            pass
        if self.aim.textbook and self.cases[1:]:
            self._keep_the_last()
        self._round(self._join)
        is_idle = not self.branches if self.aim.enough else () in self.cases
        if is_idle and not self.exact:
            raise self._failure or Unsolved("the usual relaxations lose too much here")

    def link(self, enough: bool) -> Term:
        """That the cases give the target, or else that the target gives one of them."""
        return make("implies", *(_either(self.branches), self.target)[:: 1 if enough else -1])

    def proof(self, enough: bool) -> Fact | None:
        proof = follows(self.link(enough), self._links[enough], arithmetic=False)
        return proof and cut(proof, self._links[enough])

    def _round(self, action: Callable[[Branch], None]) -> bool:
        """Act on each branch, and write one line for it all."""
        before = list(self.branches)
        for branch in before:
            if branch in self.branches:
                action(branch)
        self._write()
        return self.branches != before

    def _write(self) -> None:
        reasons = list(dict.fromkeys(filter(None, self._reasons)))
        if reasons:
            self.lines.append((self.cases, "; ".join(reasons)))
        self._reasons.clear()

    def _replace(
        self, old: Sequence[Branch], new: Sequence[Branch], facts: dict[Term, Fact], reason: str, exact: bool = True
    ) -> None:
        """The facts may take for granted the assumptions, and what holds in the branches."""
        self._steps += 1
        if self._steps > MAX_STEPS or len(self.branches) + len(new) - len(old) > MAX_CASES:
            raise Unsolved(f"{show(self.name)} is not alone after {MAX_STEPS} steps, or within {MAX_CASES} cases")
        known, given = set(self.provisos.known), {}
        for formula, proof in facts.items():
            guards = [guard for guard in granted(proof, formula) if guard not in known]
            if formula not in guards:
                given[implication(guards, formula)] = discharge(guards, formula, proof)
        links = {}
        for enough in (True, False) if exact else (self.aim.enough,):
            link = make("implies", *(_either(new), _either(old))[:: 1 if enough else -1])
            if not (found := follows(link, given) or follows(link, [*given, *self.provisos.known])):
                raise Unsolved(f"no proof was found of the step from {show(conjunction(old[0].shown))}")
            links[enough] = link, cut(found, given)
        for enough, (link, proof) in links.items():
            self._links[enough][link] = proof
        self.exact &= exact
        replaced = [
            b for branch in self.branches for b in (new if branch == old[0] else [branch] * (branch not in old))
        ]
        self.branches = list(dict.fromkeys(replaced))
        self._reasons.append(reason)

    def _premises(self, branch: Branch, formula: Term) -> Premises:
        return Premises(self.provisos, branch.without(formula).parts)

    def _simplify_domain(self, branch: Branch) -> None:
        """A product is not 0 if its factors are not, and a power loses the cases that its exponent rules out."""
        by, hidden = Premises(self.provisos, ()), list[Term]()

        def visit(factor: Term) -> None:
            if self.name not in factor.free:
                by.need(negate(eq(factor, ZERO)))
            elif factor.op == "mul" or (factor.op == "pow" and factor.args[1] is number(2)):
                a, b = factor.args[0], factor.args[factor.op == "mul"]
                by.cite("solving_a_divisor", a=a, b=b)
                by.equal(factor, make("mul", a, b))
                visit(a)
                visit(b)
            else:
                hidden.append(negate(eq(factor, ZERO)))

        for formula in branch.hidden:
            if formula.op == "not" and formula.args[0].op == "eq" and formula.args[0].args[1] is ZERO:
                visit(formula.args[0].args[0])
            elif formula.op == "or":
                closed = [part for case in formula.args for part in conjuncts(case) if not part.free]
                false = {part for part in closed if not by.knows(part) and by.knows(negate(part))}
                hidden.append(disjunction(case for case in formula.args if false.isdisjoint(conjuncts(case))))
            else:
                hidden.append(formula)
        if by.facts:
            self._replace([branch], [branch._replace(hidden=tuple(dict.fromkeys(hidden)))], by.facts, "")

    def _is_done(self, formula: Term) -> bool:
        return bool(bound_on(self.name, formula)) or self.name not in formula.free or formula.op == "int"

    def _advance(self, branch: Branch) -> None:
        """One step on each formula, for as long as the branch stays one."""
        for formula in branch.shown:
            if self._is_done(formula):
                continue
            new = self._step(branch, formula)
            if len(new) != 1 or new[0] not in self.branches:
                for other in new:
                    self._close(other)
                return
            branch = new[0]

    def _step(self, branch: Branch, formula: Term) -> list[Branch]:
        by = self._premises(branch, formula)
        try:
            return self._apply(branch, formula, by, next_move(by, formula, self.aim))
        except (Split, Restrict, Unsolved) as obstacle:
            if (settled := self._settle(branch, formula)) is not None:
                return settled
            if isinstance(obstacle, Unsolved):
                return self._give_up(branch, formula, obstacle)
            guard, is_split = obstacle.args[0], isinstance(obstacle, Split)
        given = [*self.provisos.known, *branch.parts]
        if follows(guard, given) or follows(opposite(guard), given) or not (is_split or self.aim.enough):
            return self._give_up(branch, formula, Unsolved(f"a step needs {show(guard)}"))
        if is_split and not (self.aim.textbook and self.aim.enough):
            new = [branch._replace(shown=(case, *branch.shown)) for case in (opposite(guard), guard)]
            self._replace([branch], new, {}, "take cases")
        else:
            self._restrictions.add(guard)
            new = [branch._replace(hidden=(guard, *branch.hidden))]
            self._replace([branch], new, {}, "", exact=False)
        return new

    def _apply(self, branch: Branch, formula: Term, by: Premises, move: Move) -> list[Branch]:
        """What the step's own facts settle is left out at once."""
        cases = [[part.formula if isinstance(part, Inequality) else part for part in case] for case in move.cases]
        if sum(map(len, cases)) > 1:
            given = [*by.facts, *by.context, *self.provisos.known]
            cases = [case for case in cases if not follows(negate(conjunction(case)), given)]
            cases = [[part for part in case if not follows(part, given)] for case in cases]
        new = [branch.put(formula, case) for case in cases]
        if new == [branch]:
            raise Unsolved(f"{show(self.name)} stands in several places that cannot be brought together")
        self._replace([branch], new, by.facts, move.reason, move.exact)
        return new

    def _settle(self, branch: Branch, formula: Term) -> list[Branch] | None:
        """It may hold everywhere in the branch, or nowhere."""
        by = self._premises(branch, formula)
        is_comparison = formula.op in ("le", "lt")
        if by.knows(formula):
            new, reason = [branch.without(formula)], "it always holds"
        elif by.knows(opposite(formula) if is_comparison else negate(formula)):
            new, reason = [], "it never holds" if len(self.branches) == 1 else "drop a case that cannot occur"
        else:
            return None
        self._replace([branch], new, by.facts, reason)
        return new

    def _give_up(self, branch: Branch, formula: Term, failure: Unsolved) -> list[Branch]:
        """Other cases, or other formulas, may still give part of the answer."""
        if len(self.branches if self.aim.enough else branch.shown) == 1 or self._steps > MAX_STEPS:
            raise failure
        self._failure = self._failure or failure
        new = [] if self.aim.enough else [branch.without(formula)]
        self._replace([branch], new, {}, "leave out what has no closed form", exact=False)
        return new

    def _close(self, branch: Branch) -> bool:
        """Drop the branch if it is seen to be empty. The usual provisos may serve while another is left."""
        if branch not in self.branches:
            return False
        for formula in sorted(branch.shown, key=lambda part: part.height):
            by = self._premises(branch, formula)
            wrong = opposite(formula) if formula.op in ("le", "lt") else negate(formula)
            if by.knows(wrong) or (
                len(self.branches) > 1 and branch.hidden and by.grants(wrong, needed=False, signs=True)
            ):
                self._replace([branch], [], by.facts, "drop a case that cannot occur")
                return True
        return False

    def _tidy(self, branch: Branch) -> None:
        for formula in branch.shown:
            if formula not in self._tidied and (bound := bound_on(self.name, formula)):
                by = Premises(self.provisos, ())
                new, reason = self._tidier(by, bound)
                self._tidied |= {new.formula}
                if new != bound:
                    self._replace(
                        [branch], [branch := branch.put(formula, [new.formula])], by.facts, reason, self.exact
                    )

    def _tidier(self, by: Premises, bound: Bound) -> tuple[Bound, str]:
        end = by.expression(bound.end)
        if not bound.end.free and make("int", self.name) in self.provisos.known:
            op = "floor" if bound.below != bound.strict else "ceil"
            if (whole := rounded(by, op, end)).is_Integer:
                last = to_term(whole - (op == "ceil"))
                by.cite("solving_in_integers", n=self.name, k=last)
                from_below, from_above = (le, lt) if op == "floor" else (lt, le)
                by.need(from_below(last, bound.end))
                by.need(from_above(bound.end, make("add", last, ONE)))
                new = to_term(whole - (op == "ceil") + (not bound.below))
                return bound._replace(end=new, strict=False), f"{show(self.name)} is an integer"
        if not (self.exact or bound.end.free) and (decimal := _rounded_end(bound, self.aim.enough)):
            by.need(le(*(decimal, bound.end)[:: 1 if bound.below == self.aim.enough else -1]))
            return bound._replace(end=decimal), "round to the safe side"
        for term in shorter(bound.end, end, self.provisos.point)[:_TIDY_TRIES]:
            if all(by.knows(needed) for needed, _ in conditions(term)) and by.knows(eq(bound.end, term)):
                return bound._replace(end=term), "simplify"
        return bound, ""

    def _reveal(self, branch: Branch) -> None:
        """Of what is hidden, the last is dropped if the rest gives it, and is else solved in its turn."""
        if not branch.hidden or self._close(branch):
            return
        while branch.hidden:
            formula = branch.hidden[-1]
            by, rest = self._premises(branch, formula), branch.without(formula)
            if by.grants(formula, needed=False):
                self._replace([branch], [rest], by.facts, "")
            elif self._starts_at_one(rest) and (
                by := self._premises(rest.put_first(le(ONE, self.name)), formula)
            ).knows(formula):
                rest = rest.put_first(le(ONE, self.name))
                self._replace([branch], [rest], by.facts, f"keep to {show(self.name)} >= 1", exact=False)
            elif not self.aim.enough:
                self._replace([branch], [rest], {}, "", exact=False)
            else:
                reason = "as the steps above need" if formula in self._restrictions else "where it is defined"
                self._replace([branch], [rest.put_first(formula)], {}, reason)
                return
            branch = rest

    def _starts_at_one(self, branch: Branch) -> bool:
        """Whether the bounds, which are not exact anyway, make the unknown a large count."""
        bounds = [bound_on(self.name, formula) for formula in branch.shown]
        ends = [bound and not bound.below and value_at(bound.end, self.provisos.point) for bound in bounds]
        return self.aim.enough and not self.exact and bool(ends) and all(end and end >= 1 for end in ends)

    def _keep_the_last(self) -> None:
        """A textbook has only the case that goes on for ever."""
        for branch in self.branches:
            if all((bound := bound_on(self.name, formula)) and not bound.below for formula in branch.shown):
                self._replace(self.branches, [branch], {}, "keep to the last case", exact=False)
                self._write()
                return

    def _trim(self, branch: Branch) -> None:
        if (len(branch.shown) > 1 or len(self.branches) > 1 or self._is_bounded()) and self._close(branch):
            return
        for formula in sorted(branch.shown, key=lambda part: part.height):
            by = self._premises(branch, formula)
            if by.grants(formula, needed=False, signs=True) if by.context else by.knows(formula):
                reason = "drop what follows from the rest" if by.context else "it always holds"
                self._replace([branch], [branch.without(formula)], by.facts, reason)
                return

    def _is_bounded(self) -> bool:
        is_assumed = any(self.name in formula.free for formula in self.provisos.known)
        return is_assumed or any(self.name not in part.free for case in self.cases for part in case)

    def _merge(self) -> bool:
        """Two cases that meet, or overlap, are one."""
        for first, second in permutations(self.branches, 2):
            sides = [(first, False), (second, True)]
            kept = [
                f for b, below in sides for f in b.shown if not (end := bound_on(self.name, f)) or end.below == below
            ]
            for whole in first, Branch(tuple(dict.fromkeys(kept))):
                ends = (_either([first, second]), _either([whole]))
                same = conjunction([make("implies", *ends), make("implies", *ends[::-1])])
                if proof := self.prover.by_ends(same, self.provisos.known):
                    self._replace([first, second], [whole], {same: proof}, "join the cases")
                    self._write()
                    return True
        return False

    def _join(self, branch: Branch) -> None:
        """Bounds of one kind become one, by max or min."""
        bounds = [bound for formula in branch.shown if (bound := bound_on(self.name, formula))]
        for kind in dict.fromkeys(bound[2:] for bound in bounds):
            first, *others = [bound for bound in bounds if bound[2:] == kind]
            by, op, end, new = Premises(self.provisos, ()), "min" if first.below else "max", first.end, branch
            for other in others:
                by.cite(f"solving_{op}", a=end, b=other.end)
                end, new = make(op, end, other.end), new.without(other.formula)
            if others:
                new = new.put(first.formula, [first._replace(end=end).formula])
                self._replace([branch], [branch := new], by.facts, "meet all of the bounds")
