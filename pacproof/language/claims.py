"""Reads formulas that are stated: assumed, shown, or the links of a chain."""

from collections.abc import Sequence
from itertools import pairwise

from pacproof.errors import Position
from pacproof.kernel import types
from pacproof.kernel.terms import Term, binder, make
from pacproof.language.formulas import links
from pacproof.language.outline import Claim
from pacproof.language.scope import Scope
from pacproof.language.syntax import Node


def read_one(node: Node, scope: Scope, label: str | None = None) -> Claim:
    return Claim(scope.formula(node), node.position, node.text, label)


def _opens_chain(node: Node) -> bool:
    return node.kind == "relation" and [part.kind for part in node.parts] == ["NUMBER", "comparison", "NAME"]


def read_list(nodes: Sequence[Node], scope: Scope, label: str | None = None) -> list[Claim]:
    """Formulas with commas between them. On paper, `0 < a, b < 1` bounds both names on both sides."""
    start = 0  # of the bare names before `right`
    for place, (left, right) in enumerate(pairwise(nodes)):
        start = start if left.kind == "NAME" else place + 1
        if right.kind != "relation" or len(right.parts) != 3 or right.parts[0].kind != "NAME":
            continue
        name, sign, bound = right.parts
        rest = right.source.excerpt(sign.start, right.end)
        if left.kind == "NAME" and scope.term(left).type != types.BOOL:
            if start and _opens_chain(opening := nodes[start - 1]) and opening.parts[1].word[0] == sign.word[0]:
                chain = f"{opening.text} {rest}"
                raise opening.error(f"say it of each name: for all of them on both sides, write `{chain}` and so on")
            raise left.error(f"say it of each name: write `{left.text} {rest}, {right.text}`")
        if _opens_chain(left):
            low, first_sign, first = left.parts
            if first.word != name.word and first_sign.word[0] == sign.word[0] in "<>" and bound.kind == "NUMBER":
                rewrites = f"`{left.text} {rest}, {low.text} {first_sign.text} {right.text}`"
                raise left.error(
                    f"`{left.text}, {right.text}` is ambiguous: write {rewrites} or `{left.text} and {right.text}`"
                )
    return [read_one(node, scope, label) for node in nodes]


def _place(step: Node, sign: Node, link: int) -> Position:
    return sign.position if link else step.position


def read_chain(node: Node, scope: Scope, label: str | None) -> list[Claim]:
    """Each comparison of a chain as a claim. A later one stands where its sign does, which is often a new line."""
    if node.kind != "relation":
        return [read_one(node, scope, label)]
    parts = node.parts
    return [
        Claim(link, _place(node, parts[i + 1], i), node.source.excerpt(parts[i].start, parts[i + 2].end), label)
        for i, link in zip(range(0, len(parts), 2), links(node, scope), strict=False)
    ]


def _spread(formula: Term) -> list[Term]:
    """The conjuncts after its leading `forall`s and premises, each with those in front."""
    if formula.op == "implies":
        return [make("implies", formula.args[0], part) for part in _spread(formula.args[1])]
    if formula.op == "forall" and (members := formula.args[0]).op == "lambda":
        return [make("forall", binder(members.data, part)) for part in _spread(members.args[0])]
    return list(formula.args) if formula.op == "and" else [formula]


def links_inside(node: Node, whole: Claim) -> list[Claim]:
    """The links of a chain that stands under `forall` or after `implies`, and else nothing."""
    chain = node
    while chain.kind in ("implication", "arrow") or (chain.kind == "quantified" and chain.parts[0].word == "forall"):
        chain = chain.parts[-1]
    parts, formulas = chain.parts, _spread(whole.formula)
    if chain is node or chain.kind != "relation" or len(parts) < 5 or len(formulas) != len(parts) // 2:
        return []
    lead = node.source.excerpt(node.start, chain.start)
    return [
        Claim(
            link,
            _place(node, parts[i + 1], i),
            f"{lead} {node.source.excerpt(parts[i].start, parts[i + 2].end)}",
            whole.label,
        )
        for i, link in zip(range(0, len(parts), 2), formulas, strict=False)
    ]
