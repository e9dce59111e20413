"""A theorem as it was read: every `let` is expanded, and every formula is a kernel term."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pacproof.errors import Position
from pacproof.kernel.terms import Term
from pacproof.language.syntax import Node


@dataclass(frozen=True)
class Claim:
    """A formula with its place. The sample may be free in it; `Pr(F)` is `mass(draws(D, m), lambda S. F)`."""

    formula: Term
    position: Position
    text: str
    label: str | None = None


@dataclass(frozen=True)
class Hint:
    """A name after `by`: a label, an axiom or a theorem, perhaps with values for the theorem's fixed names."""

    name: str
    position: Position
    values: Mapping[str, Term]


@dataclass(frozen=True)
class Have:
    """A chain has one link for each comparison, and any other formula a single link. `proof` is a block of its own.

    Of a chain under `forall` or after `implies`, each link has those in front of it, and `whole` is the formula.
    """

    links: tuple[Claim, ...]
    hints: tuple[Hint, ...]
    proof: "Block | None" = None
    whole: Claim | None = None


@dataclass(frozen=True)
class Obtain:
    """The names are variables that occur nowhere before in the theorem."""

    names: tuple[Term, ...]
    claim: Claim
    hints: tuple[Hint, ...]


@dataclass(frozen=True)
class Take:
    """`take any`: new variables for the leading `forall`s of the block's goal, and what is supposed of them.

    With no names it is `suppose`. With `induction`, the one name is a natural number, and the goal may be used for
    every smaller one.
    """

    names: tuple[Term, ...]
    supposed: tuple[Claim, ...]
    position: Position
    induction: bool = False


@dataclass(frozen=True)
class Case:
    guard: Claim
    block: "Block"


@dataclass(frozen=True)
class Block:
    """Steps, then perhaps cases. It must reach the goal of the nearest `have ... proof`, else the claim."""

    steps: tuple[Have | Obtain | Take, ...]
    cases: tuple[Case, ...]
    end: Position


@dataclass(frozen=True)
class Draw:
    """`sample` is the name, of a sequence or of one point, and `guard` says that it is a value that can be drawn."""

    sample: Term
    law: Term
    guard: Term
    position: Position
    text: str  # `S ~ D^m`


class Mark(NamedTuple):
    """A `rule` line: how the search may use the theorem with no hint."""

    kind: str
    cost: int
    triggers: tuple[Term, ...]


@dataclass(frozen=True)
class Outline:
    """`declared` holds what the types of the fixed names say: `int(m)`, `0 <= m`, `finite(H)`.

    `ranges` has the same as it was written, `m in nat`, and `names` the `let` name of each term that has one, both for
    messages. `syntax` is the theorem as written. A claim that `is_lone` has none, and its assumptions have no order.
    `folded` reads the header again, with each `define` as a constant of the kernel.
    """

    name: str
    position: Position
    fixed: tuple[Term, ...]
    declared: tuple[Term, ...]
    draws: tuple[Draw, ...]
    assumptions: tuple[Claim, ...]
    claim: Claim
    expected: str
    proof: Block | None
    names: Mapping[Term, str]
    syntax: Node | None = field(default=None, compare=False, repr=False)
    ranges: tuple[Claim, ...] = ()
    is_lone: bool = False
    marks: tuple[Mark, ...] = ()
    # For messages too: each `let` with parameters, as its name, its parameters and its body.
    functions: tuple[tuple[str, tuple[Term, ...], Term], ...] = field(default=(), compare=False, repr=False)
    folded: Callable[[], "Outline"] | None = field(default=None, compare=False, repr=False)


class Unread(NamedTuple):
    """A theorem that is read only if it is wanted. `marks` tells whether it has a `rule` line."""

    name: str
    marks: bool
    read: Callable[[], Outline]


class Skimmed(NamedTuple):
    imports: tuple["Import", ...]
    theorems: tuple[Unread, ...]


@dataclass(frozen=True)
class Import:
    path: str
    position: Position


@dataclass(frozen=True)
class Document:
    imports: tuple[Import, ...]
    theorems: tuple[Outline, ...]
