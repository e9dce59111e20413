"""What the names mean at one place in a theorem, and reading a term of a required kind there."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pacproof.errors import InputError
from pacproof.kernel import types
from pacproof.kernel.terms import FALSE, ZERO, Term, parts, substitute, variable
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.language import sets
from pacproof.language.dimensions import VECTOR, Dimensions, sizes, zero_vector
from pacproof.language.limits import MAX_WORK
from pacproof.language.outline import Draw
from pacproof.language.syntax import Node
from pacproof.notation.printing import show, show_type

# Where a node stands: anywhere; where a set is needed; after `x in`, where T, U and V are types too; or after `x :`,
# where the names of types mean types even if the user has bound them.
Place = Literal["term", "set", "domain", "type"]


class Mismatch(InputError):
    """A term of the wrong type. Where types are inferred, another choice may mend it."""


class Binder(NamedTuple):
    """A new name with the set that it ranges over, or with a comparison that it meets, or with neither.

    A comparison is `shared` if it was written for a later name, as that of eps is in `eps, delta > 0`.
    """

    name: Node
    domain: Node | None = None
    comparison: Node | None = None
    place: Place = "domain"
    shared: bool = False


@dataclass(eq=False)
class Definition:
    """A `let` with parameters, or a `define`. Its body is read once for each choice of types, with `names` in scope.

    One by recursion has its value at 0 for a body, and the clause for t + 1 as its `successor`.
    """

    name: Node
    parameters: tuple[Binder, ...]
    body: Node
    names: Mapping[str, "Meaning"]
    draws: tuple[Draw, ...]
    generic: bool  # whether T, U and V stand for new types at each use
    successor: Node | None = None


class Previous(NamedTuple):
    """What a recursive name means in its own second clause: `value`, and only at that `step`."""

    step: Term
    value: Term
    form: str  # `w(t)`
    parameters: tuple[Term, ...]  # but for the count


Meaning = Term | Definition | Previous


@dataclass
class Setting:
    """What is shared by all the scopes of one theorem. `undeclared` collects names, where they need no `fix`."""

    read: Callable[[Node, "Scope"], Term]
    points: Term  # the theorem's space as a set
    undeclared: dict[str, Term] | None = None
    folds: bool = False  # whether a `define` stays folded
    expansions: dict[object, tuple[tuple[Term, ...], Term]] = field(default_factory=dict)
    used: set[Definition] = field(default_factory=set)
    sample_parts: set[Term] = field(default_factory=set)  # parameters that stand for a part of a sample
    types_seen: dict[Type, None] = field(default_factory=dict)  # in order; inference tries them
    dimensions: Dimensions = field(default_factory=Dimensions)
    presumed: list[Node] = field(default_factory=list)  # where a vector was given the theorem's only dimension
    sizes: dict[Term, int] = field(default_factory=dict)
    work: int = 0  # on the formula being read
    depth: int = 0

    def __post_init__(self) -> None:
        self.dimensions.written |= {part.args[1]: None for part in parts(self.points) if part.op == "has_dimension"}

    @property
    def space(self) -> Type:
        return sets.member_type(self.points)

    def spend(self, work: int, node: Node) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise node.error(f"with the definitions written out, this formula is past the limit of {MAX_WORK:,} parts")

    def copied(self, term: Term, node: Node) -> Term:
        """Count a term that is about to be written out once more: a few lines can double it many times."""
        if term not in self.sizes:
            seen, pending = {term}, [term]
            while pending:
                new = set(pending.pop().args) - seen
                seen |= new
                pending.extend(new)
            self.sizes[term] = len(seen)
        self.spend(self.sizes[term], node)
        return term


@dataclass(frozen=True)
class Scope:
    setting: Setting
    names: Mapping[str, Meaning]
    draws: tuple[Draw, ...] = ()
    type_values: Mapping[Type, Type] = field(default_factory=dict)  # of T, U and V, inside a `define`
    place: Place = "term"
    expected: Type | None = None  # of the very node being read, where that is known

    def bind(self, name: str, meaning: Meaning) -> "Scope":
        return Scope(self.setting, {**self.names, name: meaning}, self.draws, self.type_values)

    def _read(self, node: Node, place: Place, expected: Type | None = None) -> Term:
        same = place == self.place and expected == self.expected
        return self.setting.read(node, self if same else replace(self, place=place, expected=expected))

    def term(self, node: Node, expected: Type | None = None) -> Term:
        return self._read(node, "term", expected)

    def operand(self, node: Node) -> Term:
        """A part that is a set if the whole is one, as in `real^2`."""
        return self._read(node, self.place)

    def number(self, node: Node) -> Term:
        return self.fitted(self.term(node), REAL, node)

    def formula(self, node: Node) -> Term:
        return self.fitted(self.term(node), BOOL, node)

    def typed(self, node: Node, type_: Type) -> Term:
        return self.fitted(self.term(node, type_), type_, node)

    def set(self, node: Node, expected: Type | None = None) -> Term:
        return self.as_set(self._read(node, "set" if self.place == "term" else self.place, expected), node)

    def domain(self, node: Node, place: Place = "type") -> Term:
        """The set that a name ranges over."""
        return self.as_set(self._read(node, place), node)

    @property
    def in_domain(self) -> bool:
        return self.place in ("domain", "type")

    @property
    def sizes(self) -> list[Term]:
        """The dimensions written so far, but for those of names whose binder has ended."""
        names = {meaning for meaning in self.names.values() if isinstance(meaning, Term)}
        written = self.setting.dimensions.written
        return [size for size in written if all(name in names or not sets.is_fresh(name) for name in size.free)]

    def sample(self, node: Node) -> Term:
        term = self.term(node)
        if term.type.name != "sample":
            raise self.mismatch(term, "a sample", node)
        return term

    def as_set(self, term: Term, node: Node) -> Term:
        if term.type.name == "sample":
            return sets.points_drawn(term)
        if not sets.is_set(term.type):
            raise self.mismatch(term, "a set", node)
        return term

    def fitted(self, term: Term, type_: Type, node: Node) -> Term:
        """The term as one of that type: a sample serves as a set, `{}` as a set of anything, and 0 as a vector."""
        if term is ZERO and (zero := zero_vector(type_)):
            return zero
        if sets.is_set(type_) and term.type != type_:
            if term.type == types.sample(type_.args[0]):
                return sets.points_drawn(term)
            if is_empty(term):
                return sets.nothing(type_.args[0])
        if term.type != type_:
            raise self.mismatch(term, self.described(type_), node)
        return term

    def mismatch(self, term: Term, wanted: str, node: Node) -> Mismatch:
        advice, found, known = "", self.described(term.type), sizes(shape := self.setting.dimensions.of(term))
        if term.type == VECTOR and shape:
            found = f"a vector of {self.space_of(*known)}" if len(known) == 1 else "a vector"
            advice = "; its length is `norm(...)`, and a coordinate is written `u[i]`" * (wanted == "a number")
        elif term.type == VECTOR and wanted == "a number" and self.setting.dimensions.written:
            found += " that is not surely a vector"
            advice = "; to make it a vector, give it the type `real^d`"
            if term.op == "lambda":
                advice = "; a vector is 0 outside 1..d, as in `fun(i in real : if i in 1..d then ... else 0)`"
        elif pair_advice := law_in_pair(term.type):
            advice = pair_advice
        elif term.op == "pair" and wanted == "a number" and (comma := re.search(r"(\d+),(\d+)", node.text)):
            advice = f"; for a decimal write `{comma[1]}.{comma[2]}`, not `{comma[0]}`"
        elif term.op == "pair" and wanted == "a set":
            advice = "; write an interval as `{x : a < x < b}`"
        elif wanted == "a number" and sets.is_set(term.type):
            advice = f"; its {'size is |' + node.text + '|' if term.type.args[0].name == 'fun' else 'mass is D(...)'}"
        elif wanted == "a number" and term.type.name == "pair":
            advice = f"; its coordinates are {node.text}[1], {node.text}[2], ..."
        elif wanted == "a number" and term.type == types.POINT:
            advice = "; for points that are numbers, write `distribution on real`"
        elif wanted == "a formula" and sets.is_set(term.type):
            advice = "; the mass of a set is `D(A)`, and formulas about it are `S meets A` and `p in A`"
        elif wanted == "a set of points" and term.type == types.set_of(REAL):
            space = self.setting.space
            advice = "; for points that are numbers, write `distribution on real`"
            advice = advice if space == types.POINT else f"; a point of {show_type(space)} has coordinates p[1], p[2]"
        return Mismatch(f"{node.quoted} is {found}, but {wanted} is needed here{advice}", node.position)

    def space_of(self, size: Term) -> str:
        """`real^d`, with the user's names."""
        words = {name: word for word, name in self.names.items() if isinstance(name, Term)}
        text = show(substitute(size, {name: variable(words.get(name, name.data), name.type) for name in size.free}))
        return f"real^({text})" if size.args else f"real^{text}"

    def described(self, type_: Type) -> str:
        space = self.setting.space
        plain = {
            space: "a point",
            types.set_of(REAL): "a set of numbers",
            types.set_of(space): "a set of points",
            types.set_of(types.set_of(space)): "a class",
            types.sample(space): "a sample",
            types.distribution(space): "a distribution",
            REAL: "a number",
            BOOL: "a formula",
        }
        if type_ in plain:
            return plain[type_]
        if type_.name == "fun" and not sets.is_set(type_):
            return f"a function {show_type(type_)}"
        return f"a {'point of ' if type_.name == 'pair' else ''}{show_type(type_)}"

    def is_sample_part(self, members: Term) -> bool:
        """Whether the set's very form shows that it holds only points that were drawn."""
        point = sets.fresh(sets.member_type(members))
        known: dict[Term, bool] = {}

        def confines(formula: Term) -> bool:
            if formula not in known:
                if formula.op in ("and", "or"):
                    known[formula] = (any if formula.op == "and" else all)(map(confines, formula.args))
                else:
                    drawn = formula.op == "drawn" or (
                        formula.op == "app" and formula.args[0] in self.setting.sample_parts
                    )
                    known[formula] = drawn and formula.args[1] is point
            return known[formula]

        return confines(sets.has(members, point))


def law_in_pair(type_: Type) -> str:
    """Advice on `distribution on T * bool`, which is a distribution and a truth value."""
    if type_.name != "pair" or type_.args[0].name != "distribution":
        return ""
    first, second = (show_type(part) for part in (*type_.args[0].args, type_.args[1]))
    first = "real^d" if type_.args[0].args[0] == VECTOR else first
    return f"; for a distribution of pairs, write `distribution on ({first} * {second})`"


def is_empty(term: Term) -> bool:
    return term.op == "lambda" and term.args[0] is FALSE
