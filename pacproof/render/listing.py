"""A checked theorem as typeset lines, each with the verdicts that fall on it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from pacproof.checking.results import StepResult, TheoremResult, Verdict
from pacproof.errors import Position
from pacproof.language.outline import Claim, Outline
from pacproof.language.parsing import parse
from pacproof.language.reading import read_claim
from pacproof.language.syntax import COMMENT, Node, Source
from pacproof.render import mathml

_NO_FORMULAS = ("label", "hints", "proof")
Typeset = Callable[..., str]  # of formulas and signs


@dataclass
class Line:
    """`formula` is typeset. `remark` is text: the hints of a step, or a comment."""

    position: Position
    depth: int
    keyword: str = ""
    formula: str = ""
    label: str = ""
    remark: str = ""
    steps: list[StepResult] = field(default_factory=list)


def listing(result: TheoremResult, typeset: Typeset = mathml.typeset) -> list[Line]:
    outline = result.outline
    if tree := outline.syntax:
        lines = [line for node in (*_definitions(tree), *tree.parts[1:]) for line in _lines(node, 0, typeset)]
        lines = _with_comments(lines, tree)
    else:
        outline = as_read(outline)
        lines = [
            *(_claim("assume", claim, typeset) for claim in outline.assumptions),
            _claim("show", outline.claim, typeset),
        ]
    lines.sort(key=lambda line: line.position)
    for step in result.steps:
        # A guard is only checked to be defined, and `proved` beside it would read as if it were true.
        if step.kind == "case" and step.verdict == Verdict.PROVED:
            continue
        place = bisect_right(lines, step.claim.position, key=lambda line: line.position) - 1
        if step.kind == "cases":
            lines.insert(place, Line(step.claim.position, lines[place].depth, "cases", remark="cover everything"))
        lines[max(place, 0)].steps.append(step)
    return lines


def preamble(result: TheoremResult) -> str:
    """The comment that stands directly above the theorem."""
    if not (tree := result.outline.syntax):
        return ""
    comments: list[str] = []
    for line in reversed(tree.source.text[: tree.start].rstrip(" \t").splitlines()):
        if not line.lstrip().startswith("#"):
            break
        comments.insert(0, line.lstrip("# \t"))
    return " ".join(comments)


def as_read(lone: Outline) -> Outline:
    """A lone claim, with plain texts in place of LaTeX."""
    return read_claim(lone.read_as[0], lone.read_as[1:]) if lone.read_as else lone


def _claim(keyword: str, claim: Claim, typeset: Typeset) -> Line:
    return Line(claim.position, 0, keyword, typeset(parse(Source(claim.position.file, claim.text), "claims")))


def _definitions(theorem: Node) -> Iterator[Node]:
    """Those of its file that the theorem uses."""
    used = {node.word for node in theorem.walk()}
    for statement in reversed(parse(theorem.source, "document").parts):
        if statement.kind == "define" and statement.start < theorem.start and statement.parts[0].word in used:
            used |= {node.word for node in statement.walk()}
            yield statement


def _with_comments(lines: list[Line], tree: Node) -> list[Line]:
    """A comment is indented as the line after it."""
    source, comments = tree.source, []
    for match in COMMENT.finditer(source.text, tree.start, tree.end):
        position = source.position(match.start())
        depth = next((line.depth for line in lines if line.position > position), 0)
        comments.append(Line(position, depth, remark=match[0].lstrip("#").strip()))
    return lines + comments


def _separated(parts: Sequence[Node], sign: str) -> list[Node | str]:
    items: list[Node | str] = [item for part in parts for item in (sign, part)]
    return items[1:]


def _clause(parts: Sequence[Node], typeset: Typeset) -> str:
    name, *parameters, body = parts
    return typeset(name, "(", *parameters, ")", "=", body) if parameters else typeset(name, "=", body)


def _chain(formula: Node) -> tuple[Node, list[Node]]:
    """A chain, also under `forall` or after `implies`, up to its first link; then its other signs and sides."""
    if formula.kind == "relation":
        return replace(formula, parts=formula.parts[:3]), list(formula.parts[3:])
    if formula.kind in ("implication", "arrow") or (formula.kind == "quantified" and formula.parts[0].word == "forall"):
        first, rest = _chain(formula.parts[-1])
        return replace(formula, parts=(*formula.parts[:-1], first)), rest
    return formula, []


def _lines(node: Node, depth: int, typeset: Typeset) -> Iterator[Line]:
    parts = [part for part in node.parts if part.kind not in _NO_FORMULAS]
    label, hints, proof = map(node.part, _NO_FORMULAS)
    keywords = node.word.split()
    line = Line(
        node.position, depth, keywords[0], "", label.parts[0].word if label else "", hints.text if hints else ""
    )
    match node.kind:
        case "proof" | "case":
            if node.kind == "case":
                line.formula = typeset(parts.pop(0))
            yield line
            for part in parts:
                yield from _lines(part, depth + 1, typeset)
            yield Line(node.source.position(node.end - len(keywords[-1])), depth, keywords[-1])
            return
        case "have" if not proof:
            first, rest = _chain(parts[0])
            line.formula = typeset(first)
            yield line
            for sign, side in zip(rest[::2], rest[1::2], strict=True):
                yield Line(sign.position, depth + 1, formula=typeset(sign, side))
            return
        case "let" | "define":
            successor = node.part("successor")
            line.formula = _clause(parts[:-1] if successor else parts, typeset)
            if successor:
                yield line
                line = Line(successor.parts[0].position, depth + 1, formula=_clause(successor.parts, typeset))
        case "rule":
            cost, triggers = node.part("cost"), node.part("triggers")
            line.keyword = f"{node.word} {cost.text}" if cost else node.word
            if triggers:
                line.keyword += " for"
                line.formula = typeset(*_separated(triggers.parts, ","))
        case "expect":
            line.remark = parts[0].word
        case _:
            between = "with" if node.kind in ("obtain", "take") else ","
            line.keyword = " ".join(word for word in keywords if word != between)
            line.formula = typeset(*_separated(parts, between))
    yield line
    if proof:
        yield from _lines(proof, depth, typeset)
