"""The one matcher: values for a pattern's unknowns that make it the target, up to arithmetic and logic.

Every instance of a rule is true, so a wrong match costs only time.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from pacproof.kernel import types
from pacproof.kernel.polynomials import Monomial, Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import Term, conjunction, make, negate, specialize, substitute, variable
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.logic.shapes import atom_of, conjuncts, contracted, function_of, is_arithmetic, replaced, single, subterms
from pacproof.rules.division import distribute, factor, root, spelled
from pacproof.rules.fingerprints import alike, fingerprint, mirrored


def spine(term: Term) -> tuple[Term, list[Term]]:
    """f and its arguments in f(a)(b)."""
    arguments: list[Term] = []
    while term.op == "app":
        term, arguments = term.args[0], [term.args[1], *arguments]
    return term, arguments


@lru_cache(maxsize=1 << 14)
def _instance(pattern: Term, values: frozenset[tuple[Term, Term]], kinds: frozenset[tuple[Type, Type]]) -> Term:
    given = dict(kinds)
    return substitute(specialize(pattern, given), {specialize(name, given): value for name, value in values})


def _top_conjuncts(formula: Term) -> list[Term]:
    if formula.op == "and":
        return list(formula.args)
    if formula.op == "not" and (inner := formula.args[0]).op in ("or", "implies"):
        return [inner.args[0], negate(inner.args[1])] if inner.op == "implies" else list(map(negate, inner.args))
    return [formula]


@dataclass(frozen=True)
class Match:
    """Values for some of the unknowns. They also pair the variables of the binders that have been opened.

    Without `splits`, an unknown function takes a part of the target as it is written, never of its normal form.
    """

    unknowns: tuple[Term, ...]
    values: dict[Term, Term] = field(default_factory=dict)
    types: dict[Type, Type] = field(default_factory=dict)
    splits: bool = True
    solves: bool = True  # whether a comparison may have terms moved from side to side
    opened: frozenset[Term] = frozenset()

    @property
    def plainly(self) -> "Match":
        return replace(self, solves=False)

    def missing(self, pattern: Term) -> list[Term]:
        return [name for name in self.unknowns if name in pattern.free and name not in self.values]

    def instance(self, pattern: Term) -> Term:
        values = [(name, self.values[name]) for name in pattern.free if name in self.values]
        return _instance(pattern, frozenset(values), frozenset(self.types.items()))

    def assigned(self, name: Term, value: Term) -> "Match | None":
        found = dict(self.types)
        if not value.free.isdisjoint(self.opened) or not types.match(name.type, value.type, found):
            return None
        return replace(self, values=self.values | {name: value}, types=found)

    def all(self, pairs: Sequence[tuple[Term, Term]]) -> Iterator["Match"]:
        if not pairs:
            yield self
        for match in self.of(*pairs[0]) if pairs else ():
            yield from match.all(pairs[1:])

    def of(self, pattern: Term, target: Term) -> Iterator["Match"]:
        """Its extensions that make the pattern the target, the plainest first."""
        found = dict(self.types)
        if not types.match(pattern.type, target.type, found):
            return
        match = self if len(found) == len(self.types) else replace(self, types=found)
        if not match.missing(pattern):
            yield from [match] * alike(match.instance(pattern), target)
        elif match.is_flexible(pattern):
            yield from match._flexible(pattern, target)
        elif pattern.op == "lambda":
            yield from match.under_binder(pattern, target, Match.of)
        elif pattern.type == BOOL:
            yield from match._formula(pattern, target)
        else:
            plain = list(match._by_parts(pattern, contracted(target) if target.op == "lambda" else target))
            yield from plain
            if not plain and (is_arithmetic(pattern) or is_arithmetic(target)):
                yield from match._polynomial(normal_form(pattern), normal_form(target))

    def is_flexible(self, pattern: Term) -> bool:
        head = spine(pattern)[0]
        return head in self.unknowns and head not in self.values

    def _by_parts(self, pattern: Term, target: Term) -> Iterator["Match"]:
        if pattern.op == target.op and len(pattern.args) == len(target.args):
            for args in dict.fromkeys([target.args, mirrored(target)]):
                yield from self.all(list(zip(pattern.args, args, strict=True)))

    def _flexible(self, pattern: Term, target: Term) -> Iterator["Match"]:
        """An unknown function is the target with its arguments abstracted."""
        head, arguments = spine(pattern)
        if any(map(self.is_flexible, arguments)):
            yield from self._by_parts(pattern, target)
        elif unsettled := next(filter(self.missing, arguments), None):
            for part in [part for part in subterms(target) if part.op == unsettled.op and not part.reach]:
                for match in self.of(unsettled, part):
                    yield from match.of(pattern, target)
        else:
            for place, argument in reversed(list(enumerate(map(self.instance, arguments)))):
                name = variable(f"#argument{place}", argument.type)
                target = function_of(name, replaced(target, argument, name))
            yield from filter(None, [self.assigned(head, target)])

    def under_binder(
        self, pattern: Term, target: Term, inside: Callable[["Match", Term, Term], Iterator["Match"]]
    ) -> Iterator["Match"]:
        """Two functions at one point. `inside` matches their values."""
        depth, found = len(self.opened), dict(self.types)
        left, right = variable(f"#left{depth}", pattern.type.args[0]), variable(f"#right{depth}", target.type.args[0])
        if types.match(left.type, right.type, found):
            inner = replace(self, values=self.values | {left: right}, types=found, opened=self.opened | {right})
            for match in inside(inner, make("app", pattern, left), make("app", target, right)):
                values = {name: value for name, value in match.values.items() if name is not left}
                yield replace(match, values=values, opened=self.opened)

    def _of_opposite(self, pattern: Term, target: Term) -> Iterator["Match"]:
        return self.of(pattern, negate(target))

    def _formula(self, pattern: Term, target: Term) -> Iterator["Match"]:
        if len(conjuncts(pattern)) > 1:
            yield from self._conjunction(pattern, target)
        elif pattern.op in ("not", "or", "implies"):
            yield from self.of(negate(pattern), negate(target))
        elif pattern.op in ("forall", "exists"):
            if atom_of(target).op in ("forall", "exists") and (atom_of(target).op == pattern.op) != (
                target.op == "not"
            ):
                inside = Match._of_opposite if target.op == "not" else Match.of
                yield from self.under_binder(pattern.args[0], atom_of(target).args[0], inside)
        elif (wanted := comparison(pattern)) and (given := comparison(target)) and wanted.relation == given.relation:
            sides = atom_of(target).args[:: -1 if target.op == "not" else 1]
            orders = (sides, sides[::-1]) if wanted.relation == "eq" else (sides,)
            plain = [match for order in orders for match in self.all(list(zip(pattern.args, order, strict=True)))]
            yield from plain if plain or not self.solves else self._polynomial(wanted.polynomial, given.polynomial)
        else:
            yield from self._by_parts(pattern, target)

    def _conjunction(self, pattern: Term, target: Term) -> Iterator["Match"]:
        patterns, targets = _top_conjuncts(pattern), _top_conjuncts(target)
        if len(targets) < 2:
            return
        if len(patterns) == 2 and all(self.is_flexible(atom_of(part)) for part in patterns):
            splits = [[part, conjunction(targets[:k] + targets[k + 1 :])] for k, part in enumerate(targets)]
            splits = [] if targets[0].op == "int" and len(targets) == 3 else splits  # a range stays whole
            plain = [match for parts in splits for match in self.all(list(zip(patterns, parts, strict=True)))]
        else:
            plain = list(self.all(list(zip(patterns, targets, strict=True)))) if len(patterns) == len(targets) else []
        yield from plain or self._in_any_order(conjuncts(pattern), conjuncts(target))

    def _in_any_order(self, patterns: list[Term], targets: list[Term]) -> Iterator["Match"]:
        """What is known and what has a shape take their conjuncts. The unknown sets share the rest."""
        if not patterns:
            yield from [] if targets else [self]
            return
        first, *others = sorted(patterns, key=self._freedom)
        if not self.missing(first):
            taken = set(map(fingerprint, conjuncts(self.instance(first))))
            if taken.issubset(map(fingerprint, targets)):
                yield from self._in_any_order(others, [part for part in targets if fingerprint(part) not in taken])
        elif self.is_flexible(atom_of(first)):
            own = [part for part in targets if not others or part.free & self.opened <= self._reach(atom_of(first))]
            for match in self.of(first, conjunction(own)) if own else ():
                yield from match._in_any_order(others, [part for part in targets if part not in own])
        else:
            for part in targets:
                for match in self.of(first, part):
                    yield from match._in_any_order(others, [other for other in targets if other is not part])

    def _freedom(self, pattern: Term) -> tuple[bool, bool, int]:
        return bool(self.missing(pattern)), self.is_flexible(atom_of(pattern)), len(self._reach(atom_of(pattern)))

    def _reach(self, pattern: Term) -> frozenset[Term]:
        """The opened variables on which its value may depend."""
        return self.opened.intersection([self.values.get(name) for name in pattern.free])

    def _polynomial(self, pattern: Polynomial, target: Polynomial) -> Iterator["Match"]:
        unsettled = list(dict.fromkeys([a for m in pattern.coefficients for a, _ in m if self.missing(a)]))
        if rigid := next((atom for atom in unsettled if not self.is_flexible(atom)), None):
            for atom in dict.fromkeys([atom for monomial in target.coefficients for atom, _ in monomial]):
                for match in islice(self._by_parts(rigid, atom), 4):
                    yield from match._polynomial(pattern, target)
            return
        if not self.splits and any(atom.op == "app" for atom in unsettled):
            return
        unsettled.sort(key=lambda atom: self.unknowns.index(spine(atom)[0]))
        cofactors: dict[Monomial, Polynomial] = {(): constant(0)}
        for monomial, coefficient in pattern.coefficients.items():
            known = single(tuple([part for part in monomial if part[0] not in unsettled]), coefficient)
            unknown = tuple([(atom, n) for atom in unsettled for other, n in monomial if other is atom])
            cofactors[unknown] = cofactors.get(unknown, constant(0)).plus(
                spelled(self.instance(known.as_term()), target)
            )
        rest = target.plus(cofactors.pop(()), -1)
        if not cofactors:
            yield from [] if fingerprint(rest.as_term()) else [self]
            return
        products = sorted(cofactors, key=lambda monomial: unsettled.index(monomial[0][0]))
        barred = [self.opened.difference(*[self._reach(atom) for atom, _ in product]) for product in products]
        shares = distribute(rest, [cofactors[product] for product in products], barred, self.opened)
        if shares and (pairs := self._solved(zip(products, shares, strict=True))):
            yield from self.all(pairs)

    def _solved(self, equations: Iterable[tuple[Monomial, Polynomial]]) -> list[tuple[Term, Term]] | None:
        """Each unknown atom with its value, from the values of their products."""
        pairs = []
        for product, value in equations:
            *others, last = sorted(product, key=lambda part: len(self._reach(part[0])))
            parts = []
            for atom, _ in others:
                part, value = factor(value, self._reach(last[0]) - self._reach(atom))
                parts.append(part)
            for (atom, exponent), part in zip([*others, last], [*parts, value], strict=True):
                if (
                    atom.type != REAL
                    or (base := root(part, exponent, roughly=self.splits and atom.op == "var")) is None
                ):
                    return None
                pairs.append((atom, base))
        return pairs
