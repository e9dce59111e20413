"""Terms and values in the few words that a message has room for, with the names that the proof gave them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from pacproof.evaluator.models import Distribution, Model, Sample, Table, Value, is_set, order
from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, abstract, conjunction, make, negate, number, variable
from pacproof.kernel.types import BOOL, REAL, Type, dimension, fun
from pacproof.notation.operators import notation
from pacproof.notation.printing import show, show_number
from pacproof.numerals import context
from pacproof.refute.problems import fresh_variable, is_index, subterms
from pacproof.refute.random_models import dimension_in
from pacproof.refute.vectors import VECTOR, places, shaped

MAX_WIDTH = 70
MAX_ITEMS = 12
MAX_PHRASES = 2000
DIGITS = 4
_ELIDED = "..."
_BY_COORDINATES = ("add", "sub", "mul", "div", "neg")
_WRITTEN_LAWS = ("draws", "independent", "product", "signs", "bernoulli", "weighted")


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _some(items: Sequence[str]) -> list[str]:
    return [*items[: MAX_ITEMS - 1], f"{len(items) - MAX_ITEMS + 1} more"] if len(items) > MAX_ITEMS else list(items)


def is_short(number: Fraction | Term) -> bool:
    return isinstance(number, Fraction) and max(map(abs, number.as_integer_ratio())) < 10**6


def decimal(number: Fraction | Term, digits: int = DIGITS) -> str:
    arithmetic = Arithmetic(4 * digits + 40)
    try:
        low = arithmetic.interval(arithmetic.value(number) if isinstance(number, Term) else number).low
    except Rejected:
        return _ELIDED
    return f"{context(digits).plus(low):g}" if low else "0"


def digits_between(a: Fraction | Term, b: Fraction | Term) -> int:
    """How many it takes to tell them apart."""
    texts = ((n, decimal(a, n), decimal(b, n)) for n in (DIGITS, 6, 8, 12, 16, 24, 32, 64))
    return next((n for n, x, y in texts if _ELIDED in (x, y) or Decimal(x) != Decimal(y)), DIGITS)


@dataclass(frozen=True)
class _Vector:
    coordinates: tuple[Value, ...]


def _is_vector(value: Value, size: int) -> bool:
    is_real = isinstance(value, Table) and value.domain == REAL and isinstance(value.default, Fraction)
    return is_real and not value.default and all(not x or i in range(1, size + 1) for i, x in value.entries)


def _with_vectors(value: Value, type_: Type, size: int) -> Value:
    """The value of a shaped type, with each vector as its coordinates."""
    if places(type_) is not None:
        entries = dict(reversed(value.entries))
        return _Vector(tuple(entries.get(place + 1, value.default) for place in range(min(size, MAX_PHRASES))))
    if isinstance(value, Table):
        domain = shaped(VECTOR, size) if all(_is_vector(x, size) for x, _ in value.entries) else value.domain
        listed = tuple(
            (_with_vectors(x, domain, size), _with_vectors(y, type_.args[1], size)) for x, y in value.entries
        )
        return Table(value.domain, listed, _with_vectors(value.default, type_.args[1], size))
    if isinstance(value, Distribution):
        return Distribution(tuple((_with_vectors(p, type_.args[0], size), mass) for p, mass in value.masses))
    if isinstance(value, Sample):
        return Sample(tuple(_with_vectors(draw, type_.args[0], size) for draw in value.draws))
    if isinstance(value, frozenset):
        return frozenset(_with_vectors(member, type_.args[0], size) for member in value)
    if isinstance(value, tuple):
        return tuple(_with_vectors(*part, size) for part in zip(value, type_.args, strict=True))
    return value


def value_text(value: Value) -> str:
    if isinstance(value, _Vector):
        return "(" + ", ".join(_some([value_text(x) for x in value.coordinates])) + ")"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return f"#{value}"
    if isinstance(value, Fraction):
        text, rounded = show_number(value), decimal(value, 3)
        is_round = len(text) > 12 and rounded != _ELIDED and Decimal(rounded) == value
        return re.sub(r"\.?0+e", "e", rounded) if is_round else text
    if isinstance(value, tuple):
        rest = value_text(value[1])
        return f"({value_text(value[0])}, {rest[1:-1] if isinstance(value[1], tuple) else rest})"
    if isinstance(value, frozenset):
        return "{" + ", ".join(_some([value_text(member) for member in sorted(value, key=order)])) + "}"
    if isinstance(value, Table):
        entries = [f"{value_text(argument)} -> {value_text(result)}" for argument, result in value.entries]
        # A tidied table has its default among its entries only if it lists every argument.
        is_whole = any(result == value.default for _, result in value.entries)
        others = [] if is_whole else [f"{'else' if entries else 'always'} {value_text(value.default)}"]
        return "(" + ", ".join([*_some(entries), *others]) + ")"
    if isinstance(value, Distribution):
        return f"the law putting {_atoms(value)}"
    if isinstance(value, Sample):
        return "[" + ", ".join(_some([value_text(draw) for draw in value.draws])) + "]"
    return f"about {decimal(value, 6)}" if isinstance(value, Term) else _ELIDED


def _atoms(law: Distribution) -> str:
    atoms = sorted((atom for atom in law.masses if atom[1]), key=order)
    return listed(_some([f"{show_number(mass)} on {value_text(point)}" for point, mass in atoms]))


def _setting(name: str, value: Value, is_ordered: bool) -> str:
    if isinstance(value, Distribution):
        return f"{name} putting {_atoms(value)}"
    if isinstance(value, Sample) and is_ordered and value.length <= MAX_ITEMS:
        return f"{name} = {value_text(value)}"
    if isinstance(value, Sample) and value.length > len(value.seen) and value.draws == _grouped(value):
        counts = [f"{count} draw{'s' * (count > 1)} of {value_text(point)}" for point, count in value.counts]
        return f"{name} made of {listed(_some(counts))}"
    return f"{name} = {value_text(value)}"


def _grouped(draws: Sample) -> tuple[Value, ...]:
    return tuple(point for point, count in draws.counts for _ in range(count))


def settings(model: Model, names: Sequence[Term], is_ordered: bool = False) -> str:
    """The values of these variables: numbers first, then sets, distributions and samples."""
    ranked = sorted(names, key=lambda name: {"real": 0, "distribution": 2, "sample": 3}.get(name.type.name, 1))
    parts = [_setting(name.data, model.values[name], is_ordered) for name in ranked]
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 2 else " and ".join(parts)


class Vocabulary(NamedTuple):
    """What a theorem has names for, besides terms."""

    laws: Mapping[Term, Term] = MappingProxyType({})  # of its draws
    functions: Sequence[
        tuple[str, tuple[Term, ...], Term]
    ] = ()  # each `let` with parameters: its name, those, its body


def _arguments(parameters: Sequence[Term], body: Term, term: Term) -> list[Term] | None:
    """The values of the parameters that make the body this term."""
    found: dict[Term, Term] = {}

    @cache
    def matches(pattern: Term, part: Term) -> bool:
        if pattern in parameters:
            return found.setdefault(pattern, part) is part and part.type == pattern.type and not part.reach
        if pattern.free.isdisjoint(parameters):
            return pattern is part
        is_alike = (pattern.op, pattern.data, len(pattern.args)) == (part.op, part.data, len(part.args))
        return is_alike and all(map(matches, pattern.args, part.args))

    return [found[name] for name in parameters] if matches(body, term) and len(found) == len(parameters) else None


class Wording:
    """`dimensions` has the names with vectors. `is_ordered` tells whether the order of a sample's draws matters."""

    def __init__(self, names: Mapping[Term, str], vocabulary: Vocabulary | None = None) -> None:
        self._names, self._room, self.is_ordered = names, MAX_PHRASES, False
        self._laws, self._functions = vocabulary or Vocabulary()
        free = [name for term in names for name in sorted(term.free, key=lambda name: name.data)]
        self._samples = [name for name in (*self._laws, *free) if name.type.name == "sample"]
        self.dimensions: dict[Term, Term] = {}

    def settings(self, model: Model, names: Sequence[Term]) -> str:
        sizes = {name: dimension_in(self.dimensions[name], model) for name in names if name in self.dimensions}
        # A function of vectors is shown at vectors, if there is no doubt about their dimension.
        if len(set(sizes.values())) == 1:
            sizes |= {name: max(sizes.values()) for name in names if name.type == fun(VECTOR, REAL)}
        vectors = {n: _with_vectors(model.values[n], shaped(n.type, size), size) for n, size in sizes.items()}
        return settings(Model({**model.values, **vectors}, model.size), names, self.is_ordered)

    def sample_for(self, function: Term, *beside: Term) -> Term:
        """A name for the argument of a function of samples: the proof's own, if that is free to use."""
        return self._name_for(function.type.args[0], function.free.union(*(term.free for term in beside)))

    def _name_for(self, type_: Type, taken: frozenset[Term], law: Term | None = None) -> Term:
        own = [name for name in self._laws if self._laws[name] is law] + self._samples
        return next((name for name in own if name.type == type_ and name not in taken), fresh_variable(type_, taken))

    def _over_draws(self, word: str, law: Term, function: Term) -> str:
        """A probability or a mean, with a name for each of the draws."""
        drawn, taken = dict[Term, Term](), function.free | law.free

        def named(part: Term) -> Term:
            if part.op == "product":
                return make("pair", *map(named, part.args))
            drawn[name := self._name_for(part.type.args[0], taken.union(drawn), part)] = part
            return name

        text = self.text(body := make("app", function, named(law)))
        is_plain = word == "Pr" and law.op == "draws" and not any(arg.args for arg in law.args) and len(self._laws) < 2
        if not is_plain and drawn != self._laws:
            return f"{word}[{', '.join(f'{name.data} ~ {self.text(own)}' for name, own in drawn.items())}]({text})"
        return f"{word}{text}" if body.op in ("exists", "forall") and text[0] == "(" else f"{word}({text})"

    def _vector(self, vector: Term) -> str:
        """One that is computed coordinate by coordinate is written as its coordinate is."""
        if vector.op != "lambda":
            return self.text(vector)
        place = fresh_variable(REAL, vector.free)

        def whole(part: Term) -> Term:
            if part.op == "app" and part.args[1] is place and place not in part.args[0].free:
                return variable(self.text(part.args[0]), REAL)
            return make(part.op, *map(whole, part.args)) if part.op in _BY_COORDINATES else part

        return _ELIDED if place in (written := whole(make("app", vector, place))).free else self.text(written)

    def text(self, term: Term) -> str:
        """Dots if it is too long."""
        self._room -= 1
        text = show(self._named(term)) if term.height < 40 and self._room > 0 else _ELIDED
        if len(text) > MAX_WIDTH and term.op == "mass":
            word = text.partition("(")[0]
            return f"{word if word.count('[') == word.count(']') else 'Pr'}({_ELIDED})"
        return text if len(text) <= MAX_WIDTH else _ELIDED

    def valued(self, term: Term, value: Fraction | Term, digits: int = DIGITS) -> str:
        """That the term has this value. Empty if that would say nothing."""
        text, shown = self.text(term), value_text(value) if is_short(value) else decimal(value, digits)
        if text in (shown, _ELIDED) or term.op == "num":
            return ""
        is_exact = is_short(value) or (isinstance(value, Fraction) and shown != _ELIDED and Decimal(shown) == value)
        return f"{text} = {shown}" if is_exact else f"{text} is about {shown}"

    def is_unnamed(self, region: Term) -> bool:
        return self.region(region).startswith("{")

    def region(self, region: Term, nested: bool = False) -> str:
        if region in self._names or region.op != "lambda":
            return self._names.get(region) or self.text(region)
        point = fresh_variable(region.data, region.free)
        body = make("app", region, point)
        if body.op in ("app", "drawn") and body.args[1] is point and point not in body.args[0].free:
            return self.text(body.args[0])
        word, parts = {"and": "inter", "or": "union"}.get(body.op), body.args
        if body.op == "not" and body.args[0].op == "eq" and body.args[0].args[0].type == BOOL:
            word, parts = "xor", body.args[0].args
        elif word == "inter" and len(parts) == 2 and parts[1].op == "not":
            word, parts = "minus", (parts[0], negate(parts[1]))
        if boxed := _boxed(body):
            return f"box({self.region(boxed)})"
        texts = [self.region(abstract(point, part), True) for part in parts] if word else ["{"]
        if any(text.startswith("{") for text in texts):
            return f"{{{point.data} : {self.text(body)}}}"
        return f"({f' {word} '.join(texts)})" if nested else f" {word} ".join(texts)

    def membership(self, formula: Term) -> str | None:
        """That a point is in a set with a name, or is not, if that is what the formula says."""
        for point in sorted(formula.free, key=lambda name: name.key):
            for word, said in ("in", formula), ("not in", negate(formula)):
                region = abstract(point, said)
                is_named = said.op == "app" and said.args[1] is point and not said.args[0].args
                # `S meets A and S meets B` may happen to say that a point is in a box.
                is_own = any((found := meeting(part)) and found[1] in self._names for part in said.args)
                boxed = None if is_own else _boxed(said)
                if is_named or region in self._names or (boxed and point not in boxed.free):
                    return f"{point.data} {word} {self.region(region)}"
        return None

    def _named(self, term: Term) -> Term:
        """The term with a variable, named by its text, in place of each part that has a better wording."""
        text = self._names.get(term) if term.args and term.free else None
        text = text or self._use(term)
        if text := text or (term.type == BOOL and term.args and self.membership(term)) or self._phrase(term):
            return variable(text, term.type)
        if term.op == "lambda":
            return variable(self.region(term) if is_set(term.type) else _ELIDED, term.type)
        return make(term.op, *map(self._named, term.args)) if term.args else term

    def _use(self, term: Term) -> str | None:
        """As the use of a `let` with parameters. Only one with a binder is worth its name."""
        for word, parameters, body in reversed(self._functions):
            if _has_binder(body) and (arguments := _arguments(parameters, body, term)):
                return f"{word}({', '.join(map(self.text, arguments))})"
        return None

    def _phrase(self, term: Term) -> str | None:
        match term.op, term.args:
            case "mass", (law, event) if law.op in _WRITTEN_LAWS or (law in self._laws.values() and event.args):
                return self._over_draws("Pr", law, event)
            case "expect", (law, function):
                return self._over_draws("E", law, function)
            case op, (over, function) if notation(op).binds:
                name = self.sample_for(function, over)
                if is_index(over, True):
                    name = fresh_variable(name.type, term.free, index=True)
                text = self.text(make("app", function, name))
                return f"{notation(op).word}({name.data} in {self._names.get(over) or show(over)}: {text})"
            case "dot" | "norm", (_, *vectors):
                return f"{term.op}({', '.join(map(self._vector, vectors))})"
            case "coordinate", (_, vector, place):
                return f"{self.text(vector) if vector.op != 'lambda' else _ELIDED}[{self.text(place)}]"
            case "eq", sides if sides[0].type == VECTOR:
                return " = ".join(map(self._vector, sides))
            case "not", (inner,) if inner.op == "eq" and inner.args[0].type == VECTOR:
                return " != ".join(map(self._vector, inner.args))
            case "iterate", _:
                return _ELIDED
            case "mass", (law, region) if law.op == "empirical":
                return f"freq({self.text(law.args[0])}, {self.region(region)})"
            case "mass", (law, region):
                return f"{self.text(law)}({self.region(region)})"
            case "num", _ if term.data.denominator > 1 and Decimal(written := decimal(term.data, 30)) == term.data:
                return written
            case "div", (top, bottom) if top.op == "ln" and bottom is make("ln", number(2)):
                return f"log2({self.text(top.args[0])})"
            case "not", (inner,) if inner.op in ("le", "lt") and inner not in self._names:
                return f"{self.text(inner.args[0])} {'>=' if inner.op == 'lt' else '>'} {self.text(inner.args[1])}"
            case "exists", _ if (found := meeting(term)) and not self.is_unnamed(found[1]):
                return f"{self.text(found[0])} meets {self.region(found[1])}"
            case "not", (inner,) if (
                inner not in self._names and (found := meeting(inner)) and not self.is_unnamed(found[1])
            ):
                return f"{self.text(found[0])} misses {self.region(found[1])}"
            case "le" | "lt", (left, right) if _has_mass(right) and not _has_mass(left):
                return f"{self.text(right)} {'>' if term.op == 'lt' else '>='} {self.text(left)}"
            case "exists" | "forall", (function,):
                return f"({self._quantified(term.op, function)})"
        return None

    def _quantified(self, word: str, function: Term) -> str:
        name = fresh_variable(function.type.args[0], function.free, is_index(function, word == "exists"))
        body, place = make("app", function, name), ""
        if body.op == ("and" if word == "exists" else "implies"):
            guard = body.args[0]
            if guard.op in ("app", "drawn") and guard.args[1] is name and name not in guard.args[0].free:
                body, place = conjunction(body.args[1:]), f" in {self.text(guard.args[0])}"
            elif name.type == REAL and "{" not in (span := show(abstract(name, guard))):
                body, place = conjunction(body.args[1:]), f" in {span}"
        return f"{word} {name.data}{place}: {self.text(body)}"


@lru_cache(maxsize=256)
def _has_binder(term: Term) -> bool:
    return any(part.op == "lambda" for part in subterms(term))


def _has_mass(term: Term) -> bool:
    return any(part.op == "mass" for part in subterms(term))


def _boxed(formula: Term) -> Term | None:
    """A, if the formula says that a point is in box(A): for each side, some point of A is beyond it."""
    sides = formula.args if formula.op == "and" and all(arg.op == "exists" for arg in formula.args) else ()
    if not sides or len(sides) != 2 * (dimension(space := sides[0].args[0].type.args[0]) or 0):
        return None
    member = fresh_variable(space, formula.free)
    bodies = [make("app", side.args[0], member) for side in sides if side.args[0].type.args[0] == space]
    if len(bodies) < len(sides) or any(body.op != "and" or body.args[-1].op != "le" for body in bodies):
        return None
    holders = {conjunction(body.args[:-1]) for body in bodies}
    return abstract(member, *holders) if len(holders) == 1 else None


def meeting(formula: Term) -> tuple[Term, Term] | None:
    """The sample and the region, if the formula says that one meets the other."""
    if formula.op != "exists" or formula.args[0].op != "lambda":
        return None
    point = fresh_variable(formula.args[0].data, formula.free)
    body = make("app", formula.args[0], point)
    if body.op == "and" and body.args[0].op == "drawn" and body.args[0].args[1] is point:
        draws = body.args[0].args[0]
        if point not in draws.free:
            return draws, abstract(point, conjunction(body.args[1:]))
    return None
