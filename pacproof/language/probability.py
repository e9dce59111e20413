"""Reads draws, and what ranges over them: `Pr`, `E` and `Var`."""

from collections.abc import Sequence
from functools import reduce

from pacproof.kernel.axioms import declared
from pacproof.kernel.definedness import can_take
from pacproof.kernel.terms import ONE, TRUE, ZERO, Term, abstract, make, number, parts, substitute
from pacproof.language import sets, vectors
from pacproof.language.scope import Scope
from pacproof.language.syntax import Node

AVERAGES = ("pr", "e", "var")
Drawn = Sequence[tuple[Term, Term]]  # each variable with its law


def is_draw(node: Node) -> bool:
    return node.kind == "relation" and node.parts[1].word == "~"


def read_draw(node: Node, scope: Scope) -> tuple[Node, Term]:
    """`x ~ D` or `S ~ D^m`: the name and its distribution."""
    if not (is_draw(node) and len(node.parts) == 3 and node.parts[0].kind == "NAME"):
        raise node.error(f"a draw is written `S ~ D^m`, not {node.quoted}")
    law = scope.term(node.parts[2])
    if law.type.name == "sample" and law.type.args[0].name == "distribution":
        entries = sets.where(ONE.type, lambda place: make("at", law, place))
        law = make("independent", *(law.args if law.op == "tabulate" else (make("length", law), entries)))
    if law.type.name != "distribution":
        raise scope.mismatch(law, "a distribution", node.parts[2])
    return node.parts[0], law


def _vectors(law: Term, value: Term, known: Term, scope: Scope) -> Term:
    """What the type of a fixed law says of the dimensions in a value, as far as the law is used within its domain."""
    name, arguments = law, list[Term]()
    while name.op == "app":
        name, arguments = name.args[0], [name.args[1], *arguments]
    said, inside = scope.setting.dimensions.said.get(name, TRUE), list[Term]()
    for argument in arguments:
        if said.op != "forall" or sets.member_type(said.args[0]) != argument.type:
            return TRUE
        *domain, said = body.args if (body := sets.has(said.args[0], argument)).op == "implies" else [body]
        inside += [part for formula in domain for part in sets.and_operands(formula)]
    if said.op != "eq" or said.args[1] is not ONE or said.args[0].op != "mass" or said.args[0].args[0] is not law:
        return TRUE
    sure = sets.both(*_dimensions_in(sets.has(said.args[0].args[1], value)))
    unknown = [part for part in inside if part not in sets.and_operands(known)]
    return make("implies", sets.both(*unknown), sure) if unknown and sure is not TRUE else sure


def _dimensions_in(formula: Term) -> list[Term]:
    if formula.op == "and":
        return [part for operand in formula.args for part in _dimensions_in(operand)]
    return [formula] * any(part.op == "has_dimension" for part in parts(formula))


def possible(law: Term, value: Term, scope: Scope, known: Term = TRUE) -> Term:
    """That the value can be drawn. The law has all its mass where this holds, by its form or by its type."""
    if law.op == "product":
        sides = zip(law.args, (make("first", value), make("second", value)), strict=True)
        return sets.both(*(possible(part, side, scope, known) for part, side in sides))
    if law.op not in ("draws", "independent"):
        return sets.both(can_take(law, value), _vectors(law, value, known, scope))
    size, laws = (declared("is", law) or law).args
    places = sets.integer_range(ONE, size)

    def entry(place: Term) -> Term:
        return possible(make("app", laws, place), make("at", value, place), scope, sets.has(places, place))

    return sets.both(make("eq", make("length", value), size), sets.every(places, entry))


def _joint(drawn: Drawn, body: Term) -> tuple[Term, Term, Term]:
    """Several draws as one, of a tuple: its law, its variable, and the body in terms of that."""
    if len(drawn) == 1:
        return drawn[0][1], drawn[0][0], body
    law = reduce(lambda rest, first: make("product", first, rest), reversed([law for _, law in drawn]))
    rest = whole = sets.fresh(law.type.args[0])
    sides = {}
    for name, _ in drawn[:-1]:
        sides[name], rest = make("first", rest), make("second", rest)
    return law, whole, substitute(body, sides | {drawn[-1][0]: rest})


def _chance(drawn: Drawn, event: Term) -> Term:
    law, name, event = _joint(drawn, event)
    return make("mass", law, abstract(name, event) if law.op == "draws" else sets.function(name, event))


def _mean(drawn: Drawn, value: Term, condition: Term) -> Term:
    """It keeps its binder, as in the axioms, so that `E[q ~ D](f(p, q))` is the term that they speak of."""
    law, name, value = _joint(drawn, value if condition is TRUE else make("ite", condition, value, ZERO))
    whole = make("expect", law, abstract(name, value))
    return whole if condition is TRUE else make("div", whole, _chance(drawn, condition))


def _listed(head: Node, nodes: Sequence[Node], scope: Scope) -> tuple[Drawn, Scope]:
    """The draws in the brackets of `Pr[...]`: new ones, and the theorem's by their names."""
    drawn: dict[str, tuple[Term, Term]] = {}
    laws, inside = {draw.sample: draw.law for draw in scope.draws}, scope
    for node in nodes:
        if is_draw(node):
            name, law = read_draw(node, inside)
            value = scope.setting.dimensions.note(sets.fresh(law.type.args[0]), scope.setting.dimensions.of(law))
            inside = inside.bind(name.word, value)
        elif node.kind == "NAME" and isinstance(meaning := scope.names.get(node.word), Term) and meaning in laws:
            name, value, law = node, meaning, laws[meaning]
        else:
            advice = f"write `{head.text}[S ~ D^m](...)` for a new one"
            raise node.error(f"{node.quoted} is no draw of the theorem: {advice}")
        if name.word in drawn or (value, law) in drawn.values():
            raise name.error(f"{name.quoted} is drawn twice")
        drawn[name.word] = value, law
    for node, (_, law) in zip(nodes, drawn.values(), strict=True):
        if any(value in law.free for value, _ in drawn.values()):
            raise node.error("these draws are independent, so a law may not mention one; nest them instead")
    return list(drawn.values()), inside


def average(head: Node, draws: Sequence[Node], arguments: Sequence[Node], scope: Scope) -> Term:
    """A probability, a mean or a variance over the listed draws, or else over all of the theorem's."""
    drawn, scope = _listed(head, draws, scope) if draws else ([(d.sample, d.law) for d in scope.draws], scope)
    if not drawn:
        raise head.error(f"{head.quoted} needs a sample: write `draw S ~ D^m` first, or `{head.text}[S ~ D^m](...)`")
    if len(arguments) != 1:
        raise head.error(f"{head.quoted} takes one argument: join formulas with `and`")
    body, *given = arguments[0].parts if arguments[0].kind == "given" else arguments
    condition = scope.formula(given[0]) if given else TRUE
    if head.word.lower() == "pr":
        event = scope.formula(body)
        if not given:
            return _chance(drawn, event)
        return make("div", _chance(drawn, make("and", condition, event)), _chance(drawn, condition))
    if head.word.lower() == "e":
        value = vectors.number_or_vector(scope, body)
        return vectors.by_coordinates(lambda part: _mean(drawn, part, condition), [value], body, scope)
    value = scope.number(body)
    return _mean(drawn, make("pow", make("sub", value, _mean(drawn, value, condition)), number(2)), condition)
