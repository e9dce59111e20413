"""Where in a theorem's text each verdict belongs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pacproof.checking.results import Kind
from pacproof.checking.statements import closed, statement
from pacproof.errors import Position
from pacproof.kernel.terms import Term
from pacproof.language.outline import Block, Claim, Have, Hint, Obtain, Outline, Take
from pacproof.language.scope import Scope
from pacproof.language.sets import and_operands
from pacproof.language.syntax import Node
from pacproof.lsp.texts import Span


@dataclass(frozen=True, eq=False)
class Place:
    """A step, or a line of the header. `span` is its own text, and `whole` its statement, without any proof.

    `frame` is a hash of all that is assumed there: a counterexample stays one while that and the formula do.
    `states` has the facts that it gives to later steps. `scope` is where a `have` with no proof was read.
    """

    kind: Kind
    position: Position
    span: Span
    whole: Span
    frame: int
    states: tuple[Term, ...] = ()
    label: str | None = None
    hints: tuple[Hint, ...] = ()
    have: Have | None = None
    scope: Scope | None = None

    @property
    def key(self) -> tuple[object, ...]:
        """The same for the same step in another version of the text."""
        return self.frame, self.kind, self.states[:1], *((hint.name, *hint.values.values()) for hint in self.hints)

    def moved(self, by: int) -> "Place":
        return replace(self, span=self.span.moved(by), whole=self.whole.moved(by))


def _span(node: Node) -> Span:
    return Span(node.start, node.end)


def _head(node: Node) -> Span:
    """A statement without the steps inside it."""
    parts = node.parts[:1] if node.kind == "case" else [part for part in node.parts if part.kind != "proof"]
    return Span(node.start, parts[-1].end if len(parts) < len(node.parts) or node.kind == "case" else node.end)


def _formula_at(position: Position, statement: Node) -> Span:
    return _span(next((node for node in statement.walk() if node.position == position), statement))


def _within(frame: int, *formulas: Term) -> int:
    return hash((frame, *(formula.key for formula in formulas)))


def of_have(have: Have, node: Node, frame: int, scope: Scope | None) -> Iterator[Place]:
    """A later link of a chain runs from its sign to the end of its right side."""
    chain = formula = next(part for part in node.parts if part.kind != "label")
    spans = [_span(formula)]
    if len(have.links) > 1:
        while chain.kind != "relation":
            chain = chain.parts[-1]
        starts = [formula.start, *(sign.start for sign in chain.parts[3::2])]
        spans = list(map(Span, starts, [side.end for side in chain.parts[2::2]]))
    for link, span in zip(have.links, spans, strict=True):
        plain = None if have.proof else scope
        yield Place(
            "have", link.position, span, _head(node), frame, (link.formula,), link.label, have.hints, have, plain
        )


def _of_block(block: Block, whole: Node, frame: int, scopes: Mapping[Node, Scope]) -> Iterator[Place]:
    nodes = [node for node in whole.parts[whole.kind == "case" :] if node.kind != "let"]
    for step, node in zip(block.steps, nodes, strict=False):
        match step:
            case Have():
                yield from of_have(step, node, frame, scopes[node])
                if step.proof:
                    yield from _of_block(step.proof, node.parts[-1], _within(frame, step.links[0].formula), scopes)
            case Obtain(names, claim, hints):
                span = Span(node.start, next(part.end for part in reversed(node.parts) if part.kind != "hints"))
                frame = _within(frame, *names, claim.formula)
                yield Place("obtain", claim.position, span, _span(node), frame, (claim.formula,), claim.label, hints)
            case Take(names, supposed):
                frame = _within(frame, *names, *(claim.formula for claim in supposed)) + step.induction
                for claim in supposed:
                    span = _formula_at(claim.position, node)
                    yield Place("suppose", claim.position, span, _span(node), frame, (claim.formula,), claim.label)
    cases, guards = nodes[len(block.steps) :], [case.guard for case in block.cases]
    if not cases:
        end = Span(whole.end - len("qed"), whole.end)
        yield Place("end" if whole.kind == "case" else "qed", block.end, end, end, frame)
        return
    cover = _within(frame, *(guard.formula for guard in guards))
    yield Place("cases", guards[0].position, _head(cases[0]), _head(cases[0]), cover)
    for case, node in zip(block.cases, cases, strict=True):
        yield Place("case", case.guard.position, _span(node.parts[0]), _head(node), frame, (case.guard.formula,))
        yield from _of_block(case.block, node, _within(frame, case.guard.formula), scopes)


def places(outline: Outline, theorem: Node, scopes: Mapping[Node, Scope]) -> list[Place]:
    """In the order of the text, but for the header."""
    frame = _within(0, statement(outline), *outline.fixed)

    def in_header(kind: Kind, claim: Claim, states: Sequence[Term]) -> Place:
        node = next(part for part in reversed(theorem.parts) if part.position <= claim.position)
        span = _formula_at(claim.position, node)
        return Place(kind, claim.position, span, _span(node), frame, tuple(states), claim.label)

    found = [in_header("assume", claim, and_operands(claim.formula)) for claim in outline.ranges]
    found += [in_header("assume", a, [closed(a.formula, outline.draws), a.formula]) for a in outline.assumptions]
    found += [in_header("draw", Claim(d.law, d.position, d.text), [d.law, d.guard]) for d in outline.draws]
    found.append(in_header("show", outline.claim, []))
    return [*found, *_of_block(outline.proof, theorem.parts[-1], frame, scopes)] if outline.proof else found
