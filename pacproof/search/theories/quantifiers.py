"""Chooses the terms at which to instantiate what holds for all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product

from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import FALSE, ONE, TRUE, ZERO, Term, make, negate, variable
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.logic import laws
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import atom_of, ground_terms, mentions, opened, subterms
from pacproof.rules.match import Match
from pacproof.search.problem import Branch, TheoryLemma

MAX_INSTANCES_A_ROUND = 150
_ARITHMETIC = frozenset(["add", "sub", "mul", "div", "neg", "num", "eq", "le", "lt", "int"])
_NO_TRIGGER = _ARITHMETIC | {"not", "and", "or", "implies", "ite", "var", "pair", "choose"}


def universals(branch: Branch) -> list[Term]:
    return [u for u in branch.literals if u.op == "forall" or (u.op == "not" and u.args[0].op == "exists")]


def instantiate(universal: Term, value: Term, generation: int = 0) -> TheoryLemma:
    return TheoryLemma(universal, lemma_of(laws.at_value(atom_of(universal), value)), generation)


@lru_cache(maxsize=1 << 12)
def _triggers(quantified: Term) -> tuple[Match, tuple[Term, ...]]:
    """The parts of its body that say what to put for its variable, which is the first of the unknowns."""
    unknowns: list[Term] = []
    parts: dict[Term, None] = {}

    def visit(term: Term, depth: int) -> None:
        if term.op == "lambda":
            unknowns.append(variable(f"#inner{depth}", term.data))
            visit(make("app", term, unknowns[-1]), depth + 1)
        elif unknowns[0] in term.free and term not in parts:
            parts[term] = None
            for arg in term.args:
                visit(arg, depth)

    unknowns.append(variable("#outer", _space(quantified)))
    visit(make("app", quantified.args[0], unknowns[0]), 0)
    # A class that is defined by a condition on all points shows its members in nothing but quantifiers.
    skipped = _NO_TRIGGER if unknowns[0].type.name == "fun" else _NO_TRIGGER | {"forall", "exists"}
    start = Match(tuple(dict.fromkeys(unknowns)), types=dict(zip(VARIABLES, VARIABLES, strict=True)), splits=False)
    return start, tuple([part for part in parts if part.op not in skipped])


@lru_cache(maxsize=1 << 14)
def _matches(quantified: Term, term: Term) -> list[Term]:
    start, triggers = _triggers(quantified)
    pairs = [list(zip(part.args, term.args, strict=True)) for part in triggers if part.op == term.op]
    found = [match for arguments in pairs for match in islice(start.all(arguments), 1)]
    return [match.values[start.unknowns[0]] for match in found if start.unknowns[0] in match.values]


def _instances(branch: Branch, candidates: Iterable[tuple[Term, Term, int]], limit: int) -> Iterator[TheoryLemma]:
    first_time = branch.problem.first_time
    fresh = (c for c in candidates if c[2] <= limit and first_time("instance", c[0], c[1]))
    for universal, value, generation in islice(fresh, MAX_INSTANCES_A_ROUND):
        yield instantiate(universal, value, generation + 1)


def _age(branch: Branch, value: Term) -> int:
    return max([branch.generation(part) for part in ground_terms(value)], default=0)


def _space(universal: Term) -> Type:
    return atom_of(universal).args[0].type.args[0]


def has_witness(literal: Term) -> bool:
    return literal.op == "exists" or (literal.op == "not" and literal.args[0].op == "forall")


def witnesses(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    """Witnesses, and instances at the point of a pointwise question, which is often all that it takes."""
    for literal in branch.literals:
        if has_witness(literal) and branch.problem.first_time("witness", literal):
            yield TheoryLemma(literal, lemma_of(laws.at_witness(atom_of(literal))))
    found = (
        [u for u in universals(branch) if u.op == "forall" and not _is_threshold(u)] if branch.question.points else []
    )
    yield from _instances(branch, [(u, p, 0) for u in found for p in branch.question.points if p.type == _space(u)], 0)


def shallow_instances(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    """A given inclusion, at the witnesses of instances: it brings in no quantifier, so it leads no further."""
    witnesses = [term for term in branch.having("choose") if branch.generation(term) == 1]
    given = [u for u in universals(branch) if not branch.generation(u) and _is_shallow(u)] if witnesses else []
    return _instances(branch, [(u, w, 1) for u in given for w in witnesses if w.type == _space(u)], 1)


@lru_cache(maxsize=1 << 10)
def _is_shallow(universal: Term) -> bool:
    return not any(part.op == "lambda" for part in subterms(atom_of(universal).args[0].args[0]))


def _is_threshold(universal: Term) -> bool:
    """On the line, a level at which sets are cut has the type of a point but not its role."""
    return _space(universal) == REAL and any(part.op == "mass" for part in _triggers(atom_of(universal))[1])


def matched_instances(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """At the terms that fit a trigger, and at witnesses. The level limits the generation of the term."""
    found = universals(branch)
    by_op: defaultdict[str, list[Term]] = defaultdict(list)
    for term in (*branch.terms, *map(atom_of, branch.literals)) if found else ():
        by_op[term.op].append(term)

    def candidates() -> Iterator[tuple[Term, Term, int]]:
        for universal in found:
            quantified = atom_of(universal)
            ops = dict.fromkeys([trigger.op for trigger in _triggers(quantified)[1]])
            for point in (*(() if _is_threshold(universal) else branch.question.points), *by_op["choose"]):
                if point.type == _space(universal):
                    yield universal, point, branch.generation(point)
            for op in ops:
                for term in by_op[op]:
                    for value in _matches(quantified, term):
                        old = value in branch or (value.op == "num" and value.data in (0, 1))
                        source = term if term in branch else negate(term) if term.type == BOOL else term
                        yield universal, value, _age(branch, value) if old else branch.generation(source)

    return _instances(branch, candidates(), level)


def _root(polynomial: Polynomial, name: Term) -> Term | None:
    """Where it is 0, if the variable occurs in it to one power, the first or the second."""
    varying = mentions(polynomial, name)
    exponents = {n if atom is name else 0 for monomial in varying for atom, n in monomial if name in atom.free}
    if exponents not in ({1}, {2}):
        return None
    parts = polynomial.coefficients.items()
    slope = Polynomial({tuple([f for f in m if f[0] is not name]): c for m, c in parts if m in varying})
    rest = Polynomial({m: -c for m, c in parts if m not in varying})
    root = normal_form(make("div", rest.as_term(), slope.as_term())).as_term()
    return root if exponents == {1} else make("sqrt", root)


@lru_cache(maxsize=1 << 10)
def _bounds(quantified: Term) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The values at which a comparison in the body changes, and numbers beside and between them."""
    name, body = opened(quantified.args[0])
    compared = [comparison(part) for part in subterms(body) if part.type == BOOL and not part.reach]
    roots = dict.fromkeys([root for found in compared if found and (root := _root(found.polynomial, name))])
    edges = [normal_form(root) for root in roots][:4]
    beside = [edge.plus(constant(step)) for edge in edges for step in (1, -1)]
    between = [a.plus(b).times(constant(Fraction(1, 2))) for i, a in enumerate(edges) for b in edges[:i]]
    exact = [edge.as_term() for edge in edges]
    if make("int", name) in subterms(body):
        rounded = [make(op, edge) for edge in exact if edge.op != "num" for op in ("floor", "ceil")]
        return tuple(exact), (*rounded, *[make("add" if r.op == "floor" else "sub", r, ONE) for r in rounded])
    return tuple(exact), tuple([value.as_term() for value in (*between, *beside)])


@lru_cache(maxsize=1 << 10)
def _is_equated(quantified: Term) -> bool:
    """Whether the variable stands for a size, as in `forall n: forall A: |A| = n implies ...`."""
    name, body = opened(quantified.args[0])
    return any(part.op == "eq" and name in part.args and part.reach for part in subterms(body))


def enumerated_instances(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """At names of the right type, and at the bounds of a number. Later at every term of that type."""
    wide, limit = level > 0, level // 2

    def values(universal: Term) -> Iterator[Term]:
        space, near = _space(universal), universal in branch.near or (wide and not branch.question.focus)
        if space == REAL:
            edges, others = _bounds(atom_of(universal))
            yield from (*edges, *others) if near else edges if wide else ()
            if _is_equated(atom_of(universal)):
                yield from branch.having("card", "length")
            if not (wide or near):
                return
            yield from (ZERO, ONE)
        if space == BOOL:
            yield from (TRUE, FALSE)
        names = sorted({name for literal in branch.literals for name in literal.free}, key=lambda name: name.key)
        terms = branch.terms if wide and (near or space != REAL) else []
        typed = [term for term in (*names, *terms) if term.type == space]
        yield from typed
        if space.name == "pair" and near and wide:
            yield from islice(_points(space, [ZERO, *[name for name in names if name.type == REAL]]), 40)
        if (wide or near) and space != REAL and not any(term.type == space for term in branch.terms):
            yield variable("#any", space)

    pairs = ((universal, value) for universal in universals(branch) for value in values(universal))
    return _instances(branch, ((u, v, max(_age(branch, v), branch.generation(u) - 1)) for u, v in pairs), limit)


def _points(space: Type, numbers: list[Term]) -> list[Term]:
    if space.name != "pair":
        return {REAL: numbers, BOOL: [TRUE, FALSE]}.get(space, [])
    parts = product(*[_points(part, numbers)[:40] for part in space.args])
    return [make("pair", *both) for both in islice(parts, 40)]
