"""Reads terms and formulas: one function for each kind of node."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce

from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import ONE, ZERO, Term, disjunction, make, negate, number
from pacproof.kernel.types import BOOL, REAL, dimension, set_of
from pacproof.language import calls, sets, vectors
from pacproof.language.binders import (
    Bound,
    as_parameter,
    bind,
    binders,
    candidates,
    is_binder,
    parameter_types,
    quantified,
)
from pacproof.language.dimensions import VECTOR, ZERO_VECTOR, euclidean
from pacproof.language.library import CONSTRUCTORS
from pacproof.language.limits import MAX_DIMENSION, MAX_WRITTEN_DEPTH
from pacproof.language.mistakes import suggestion
from pacproof.language.scope import Mismatch, Scope, is_empty
from pacproof.language.syntax import Node
from pacproof.notation.operators import WRITTEN


def read_term(node: Node, scope: Scope) -> Term:
    setting = scope.setting
    if not setting.depth:
        setting.work = 0
    setting.spend(1, node)
    if setting.depth >= MAX_WRITTEN_DEPTH:
        raise node.error(f"with the definitions written out, this lies past the limit of {MAX_WRITTEN_DEPTH} levels")
    setting.depth += 1
    try:
        term = _READERS[node.kind](node, scope)
        if term.type in (VECTOR, set_of(VECTOR)) and not is_empty(term) and not setting.dimensions.has_functions:
            setting.dimensions.has_functions = not setting.dimensions.of(term)
        return term
    except TooLarge as error:
        raise node.error(f"{error}, which is the limit") from None
    finally:
        setting.depth -= 1


def _alike(left: Term, right: Term, nodes: tuple[Node, Node], scope: Scope) -> tuple[Term, Term]:
    """Two terms, brought to one type."""
    if is_empty(left) or (left.type.name == "sample" and sets.is_set(right.type)):
        return scope.fitted(left, scope.as_set(right, nodes[1]).type, nodes[0]), scope.as_set(right, nodes[1])
    if left is ZERO and vectors.is_vector(right, scope):
        return scope.fitted(left, right.type, nodes[0]), right
    return left, scope.fitted(right, left.type, nodes[1])


def _comparison(left: Node, operator: Node, right: Node, scope: Scope) -> Term:
    word = operator.word
    if word in ("<", "<=", ">", ">="):
        a, b = scope.number(left), scope.number(right)
        return make("le" if "=" in word else "lt", *((a, b) if "<" in word else (b, a)))
    if word in ("=", "!="):
        a = scope.term(left)
        a, b = _alike(a, scope.term(right, a.type), (left, right), scope)
        if a.type == VECTOR:
            vectors.common_size([a, b], replace(left, end=right.end), scope)
        elif a.type.name == "fun" and not sets.is_set(a.type) and scope.setting.dimensions.unsettled(a.type.args[0]):
            advice = f"compare their values, as in `forall x : point: {left.text}(x) = {right.text}(x)`"
            raise operator.error(f"nothing is known of functions on real^d outside that space: {advice}")
        return sets.equal(a, b) if word == "=" else negate(sets.equal(a, b))
    if word in ("in", "not in"):
        member = scope.term(left)
        members = scope.set(right, set_of(member.type))
        if is_empty(members):
            members = sets.nothing(member.type)
        if member.type == members.type:
            raise Mismatch(f"{left.quoted} is a set like {right.quoted}: write `subset`, not `in`", operator.position)
        formula = sets.has(members, scope.fitted(member, sets.member_type(members), left))
        if member.type == VECTOR:
            vectors.common_size([member, members], replace(left, end=right.end), scope)
        return formula if word == "in" else negate(formula)
    if word == "~":
        raise operator.error("`~` belongs in `draw S ~ D^m`")
    a = scope.set(left)
    a, b = _alike(a, scope.set(right, a.type), (left, right), scope)
    return sets.subset(a, b) if word == "subset" else sets.meets(a, b) if word == "meets" else negate(sets.meets(a, b))


def links(node: Node, scope: Scope) -> list[Term]:
    """The comparisons of a chain, or any other formula alone."""
    if node.kind != "relation":
        return [scope.formula(node)]
    parts = node.parts
    return [_comparison(parts[i - 1], parts[i], parts[i + 1], scope) for i in range(1, len(parts), 2)]


def _relation(node: Node, scope: Scope) -> Term:
    first, *rest = links(node, scope)
    return make("and", first, *rest) if rest else first


def _conjunction(node: Node, scope: Scope) -> Term:
    return make("and", *(link for part in node.parts for link in links(part, scope)))


def _is_function(names: tuple[Node, ...], body: Node, scope: Scope) -> bool:
    """Tell `x -> x + 1` from the type `A -> B` and from the implication `F -> G`."""
    if scope.in_domain or any(name.kind != "NAME" for name in names):
        return False
    meanings = [scope.names.get(name.word) or calls.constant(name.word, scope) for name in names]
    if len(names) > 1 or meanings[0] is None:
        return True
    if not isinstance(meanings[0], Term) or meanings[0].type == BOOL:
        return False
    if not sets.is_set(meanings[0].type):
        return True
    mentioned = any(part.kind == "NAME" and part.word == names[0].word for part in body.walk())
    return mentioned and scope.place == "term" and names[0].word in scope.names


def _arrow(node: Node, scope: Scope) -> Term:
    left, right = node.parts
    names = left.parts if left.kind == "brackets" else (left,)

    def function(found: list[Bound], inside: Scope) -> Term:
        result = scope.expected
        for _ in found:
            result = result.args[1] if result and result.name == "fun" else None
        return reduce(lambda body, name: sets.function(name.variable, body), found[::-1], inside.term(right, result))

    if _is_function(names, right, scope):
        options = parameter_types(scope.expected, len(names), scope)
        return bind(binders(names), scope, function, options, bare=as_parameter)
    first = scope.operand(left)
    if first.type == BOOL:
        return make("implies", first, scope.formula(right))
    domain, values = scope.as_set(first, left), scope.set(right)
    is_a_set = values is sets.everything(BOOL) and scope.setting.dimensions.of(domain)
    return sets.subsets(domain) if is_a_set else sets.functions(domain, values)


def _quantified(node: Node, scope: Scope) -> Term:
    quantifier, *head, body = node.parts
    names: list[Node] = []
    for place, part in enumerate(head):
        if part.kind == "binders":
            names += part.parts
        elif names[-1].kind == "NAME":
            names[-1] = replace(names[-1], kind="declaration", end=part.end, parts=(names[-1], part))
        else:
            following = node.parts[place + 2]
            raise following.error(f"there is one colon too many before {following.quoted}")
    bound = binders(names)
    return bind(bound, scope, lambda found, inside: quantified(quantifier.word, found, inside.formula(body)))


def _sets(node: Node, scope: Scope) -> Term:
    first, *rest = node.parts
    operators = ["inter"] * len(rest) if node.kind == "intersection" else [part.word for part in rest[::2]]
    result = scope.set(first)
    for operator, operand in zip(operators, rest if node.kind == "intersection" else rest[1::2], strict=True):
        result = sets.combine(operator, *_alike(result, scope.set(operand, result.type), (first, operand), scope))
    return result


def _arithmetic(node: Node, scope: Scope) -> Term:
    first, *rest = node.parts
    result = scope.operand(first)
    is_product = sets.is_set(result.type) and all(operator.word == "*" for operator in rest[::2])
    if is_product and (scope.place != "term" or sets.is_set(scope.term(rest[1]).type)):
        return sets.tuples([result, *map(scope.set, rest[1::2])])
    if sets.is_set(result.type) and rest[0].word in "+-" and sets.is_set(scope.term(rest[1]).type):
        word = "union" if rest[0].word == "+" else "minus"
        raise Mismatch(f"between sets write `{word}`, not {rest[0].quoted}", rest[0].position)
    result = result if vectors.is_vector(result, scope) else scope.fitted(result, REAL, first)
    for operator, operand in zip(rest[::2], rest[1::2], strict=True):
        value = vectors.number_or_vector(scope, operand)
        result = vectors.combined(WRITTEN[operator.word], result, value, (first, operand, node), scope)
    return result


def _negative(node: Node, scope: Scope) -> Term:
    value = vectors.number_or_vector(scope, node.parts[0])
    return vectors.by_coordinates(lambda a: number(-a.data) if a.op == "num" else make("neg", a), [value], node, scope)


def _power(node: Node, scope: Scope) -> Term:
    base, exponent = scope.operand(node.parts[0]), scope.number(node.parts[1])
    if base.type.name == "distribution":
        return make("draws", base, exponent)
    if base is make("exp", ONE):
        return make("exp", exponent)
    if base.op == "norm" and exponent is number(2):
        return make("dot", *base.args, base.args[1])
    if base is sets.everything(REAL) and (exponent.op != "num" or exponent is ZERO):
        scope.setting.dimensions.written[exponent] = None
        return euclidean(exponent)
    if not sets.is_set(base.type):
        return make("pow", scope.fitted(base, REAL, node.parts[0]), exponent)
    if exponent.op != "num" or exponent.data not in range(1, MAX_DIMENSION + 1):
        advice = "for any dimension d, use `real^d`, or `bits` and speak of the coordinates in 1..d"
        raise Mismatch(f"a dimension is a whole number from 1 to {MAX_DIMENSION}; {advice}", node.parts[1].position)
    return sets.tuples([base] * int(exponent.data))


def _of(node: Node, scope: Scope) -> Term:
    head, members = node.parts
    build = CONSTRUCTORS.get(head.word.lower()) if head.kind == "NAME" else None
    if not build:
        raise head.error(f"`{head.text} {node.word}` is no type{suggestion(head.word, CONSTRUCTORS)}")
    return build(scope.domain(members, "type" if scope.place == "type" else "domain"))


def _finite(node: Node, scope: Scope) -> Term:
    family = scope.set(node.parts[0])
    if not sets.is_set(sets.member_type(family)):
        raise node.error("`finite` goes with `set` or `class`")
    return sets.where(sets.member_type(family), lambda part: sets.both(sets.has(family, part), make("finite", part)))


def _conditional(node: Node, scope: Scope) -> Term:
    condition, yes, no = node.parts
    test, values = scope.formula(condition), _alike(scope.term(yes), scope.term(no), (yes, no), scope)
    if values[0].type.name == "fun" and all(vectors.is_vector(value, scope) for value in values):
        return vectors.by_coordinates(partial(make, "ite", test), values, node, scope)
    return make("ite", test, *values)


def _given(node: Node, _: Scope) -> Term:
    raise node.error("`given` belongs in `Pr(F given G)`, `E(TERM given G)` or `Var(TERM given G)`")


def _brackets(node: Node, scope: Scope) -> Term:
    if len(node.parts) == 1:
        return read_term(node.parts[0], scope)
    if scope.in_domain:
        if len(node.parts) == 2 and any(end.kind == "NUMBER" for end in node.parts):
            low, high = (end.text for end in node.parts)
            raise node.error(f"{node.quoted} is no set; write an interval as `{{x : real : {low} < x < {high}}}`")
        return sets.tuples([scope.set(part) for part in node.parts])
    return reduce(lambda rest, part: make("pair", part, rest), reversed([scope.term(part) for part in node.parts]))


def _bars(node: Node, scope: Scope) -> Term:
    (inside,) = node.parts
    value = scope.term(inside)
    if value.type.name == "sample":
        draws, distinct = f"length({inside.text})", f"|{{p : p in {inside.text}}}|"
        advice = f"write `{draws}` for the draws, or `{distinct}` for distinct points"
        raise Mismatch(f"{node.quoted} is ambiguous: {advice}", node.position)
    return make("card", value) if sets.is_set(value.type) else make("abs", scope.fitted(value, REAL, inside))


def _listed(node: Node, scope: Scope) -> Term:
    if not node.parts:
        return sets.nothing(scope.setting.space)
    first = scope.term(node.parts[0])
    if first is ZERO and scope.setting.dimensions.written:
        others = [scope.term(part).type for part in node.parts[1:]]
        first = ZERO_VECTOR if VECTOR in others or scope.expected == set_of(VECTOR) else first
    members = [first, *(scope.typed(part, first.type) for part in node.parts[1:])]
    return sets.where(first.type, lambda p: disjunction(sets.equal(p, member) for member in members))


def _is_computed_with(head: Node, conditions: list[Node]) -> bool:
    """`{x : 2*x = 0}` is a set of numbers, though points of real^2 would fit too, unless it speaks of vectors."""
    nodes = [node for part in (head, *conditions) for node in part.walk()]
    name = next(node.word for node in nodes if node.kind == "NAME")
    operations = [node for node in nodes if node.kind in ("sum", "product", "negative")]
    operations += [node for node in nodes if node.kind == "relation" and any(part.word == "0" for part in node.parts)]
    is_operand = any(part.word == name for node in operations for part in node.parts)
    return is_operand and not any(node.kind == "call" and node.parts[0].word in ("dot", "norm") for node in nodes)


def _comprehension(node: Node, scope: Scope) -> Term:
    head, *conditions = node.parts
    domain = conditions.pop(0) if node.kind == "typed_comprehension" else None

    def selected(names: list[Bound], inside: Scope) -> Term:
        ((name, guard),) = names
        return sets.function(name, sets.both(guard, *map(inside.formula, conditions)))

    def image(names: list[Bound], inside: Scope) -> Term:
        value = inside.term(head)
        return sets.where(value.type, lambda p: quantified("exists", names, sets.equal(p, value)))

    if not (domain or is_binder(head)):
        return bind(binders(conditions), scope, image)
    first = REAL if dimension(space := scope.setting.space) and _is_computed_with(head, conditions) else space
    first = scope.expected.args[0] if scope.expected and sets.is_set(scope.expected) else first
    return bind(binders([head], domain), scope, selected, [candidates(scope, first)])


def _tabulation(node: Node, scope: Scope) -> Term:
    entry, (binder,) = node.parts[0], binders(node.parts[1:])
    places = binder.domain
    if not places or places.kind != "range" or places.parts[0].word != "1":
        raise node.parts[1].error("the places of a sequence count from 1: write `for i in 1..m`")
    entries = bind([binder], scope, lambda found, inside: sets.function(found[0].variable, inside.term(entry)))
    return make("tabulate", scope.number(places.parts[1]), entries)


_READERS: dict[str, Callable[[Node, Scope], Term]] = {
    "NAME": calls.name,
    "NUMBER": lambda node, _: number(Fraction(node.word)),
    "iff": lambda node, scope: make("eq", *map(scope.formula, node.parts)),
    "implication": lambda node, scope: make("implies", *map(scope.formula, node.parts)),
    "arrow": _arrow,
    "disjunction": lambda node, scope: make("or", *map(scope.formula, node.parts)),
    "conjunction": _conjunction,
    "negation": lambda node, scope: negate(scope.formula(node.parts[0])),
    "quantified": _quantified,
    "relation": _relation,
    "sets": _sets,
    "intersection": _sets,
    "range": lambda node, scope: sets.integer_range(*map(scope.number, node.parts)),
    "sum": _arithmetic,
    "product": _arithmetic,
    "negative": _negative,
    "finite": _finite,
    "conditional": _conditional,
    "given": _given,
    "power": _power,
    "of": _of,
    "call": calls.call,
    "binding_call": calls.binding_call,
    "index": calls.index,
    "brackets": _brackets,
    "bars": _bars,
    "listed": _listed,
    "comprehension": _comprehension,
    "typed_comprehension": _comprehension,
    "tabulation": _tabulation,
}
