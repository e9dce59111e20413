"""Terms as text, in the notation of .pac files as far as that goes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from itertools import count

from pacproof.kernel.terms import FALSE, ONE, Term, abstract, conjunction, make, variable
from pacproof.kernel.types import BOOL, POINT, REAL, Type, dimension
from pacproof.kernel.work import number_work, spend
from pacproof.notation import forms
from pacproof.notation.forms import VECTOR
from pacproof.notation.operators import ATOM, BINDER, IFF, IMPLIES, NOT, POWER, PRODUCT, RELATION, SIGN, SUM, notation

MAX_LENGTH = 200_000
# The laws whose masses are written with `Pr`.
_BUILT_LAWS = ("draws", "independent", "product", "signs", "bernoulli", "weighted")


def show_type(type_: Type) -> str:
    if size := dimension(type_):
        return "real" if size == 1 else f"real^{size}"
    spend(3)
    parts = [show_type(arg) for arg in type_.args]
    if type_.name == "fun":
        return f"set of {parts[0]}" if type_.args[1] == BOOL else f"({parts[0]} -> {parts[1]})"
    if type_.name == "pair":
        return f"({parts[0]}, {parts[1]})"
    return f"{type_.name} {'on' if type_.name == 'distribution' else 'of'} {parts[0]}" if parts else type_.name


def show_number(value: Fraction) -> str:
    """`str` refuses integers of thousands of digits."""
    return f"{Decimal(value.numerator)}" + (f"/{Decimal(value.denominator)}" if value.denominator != 1 else "")


def show(term: Term, in_scope: Collection[str] = (), statement: Term | None = None) -> str:
    """The term as text, binding no name that is in scope. Past `MAX_LENGTH` operators, the rest is written as dots.

    The dimension of `dot`, `norm` and `u[i]` is left out if the term has no other. For a part of a `statement`, that
    must have no other, and state this one by `in real^d`. Otherwise they are written as `dot[d](u, v)`.
    A set of points in a `statement` shows their type, unless that is the statement's own space.
    """
    spend(len(in_scope))
    used, stated = forms.dimensions(statement or term)
    plain = used if len(used) == 1 and (stated or not statement) else set()
    taken = {*in_scope, *(name.data for name in term.free)}
    return _Printer(taken, used, plain, _space_of(statement) if statement else None).text(term, BINDER)


def _space_of(statement: Term) -> Type:
    """The tuples that all its distributions are on, and else any points."""
    spaces = {name.type.args[0] for name in statement.free if name.type.name == "distribution"}
    return spaces.pop() if len(spaces) == 1 and all(s != REAL and dimension(s) for s in spaces) else POINT


def show_definition(constant: Term, in_scope: Collection[str]) -> str:
    """As a `define`. The bodies of other definitions stay folded."""
    spend(len(in_scope))
    return _Printer({*in_scope}, forms.dimensions(constant)[0], set(), POINT).definition(constant)


def _use(term: Term) -> tuple[str, list[Term]] | None:
    """The name and the arguments, if it is a defined constant with no more arguments than parameters."""
    arguments: list[Term] = []
    while term.op == "app":
        spend(1)
        term, arguments = term.args[0], [term.args[1], *arguments]
    return (term.data[0], arguments) if term.op == "defined" and len(arguments) <= term.data[1] else None


class _Printer:
    def __init__(self, taken: set[str], dimensions: set[Term], plain: set[Term], space: Type | None) -> None:
        self.taken = taken
        self.dimensions = dimensions
        self.plain = plain  # the one dimension that goes without saying, if any
        self.space = space  # the one type of points that goes without saying; with None, all do
        self.places: set[Term] = set()  # names that range over the coordinates
        self.axes: set[Term] = set()  # the unwritten index of each combination of vectors
        self.room = MAX_LENGTH

    def text(self, term: Term, least: int = BINDER) -> str:
        self.room -= 1
        if self.room < 0:
            return "..."
        text, level = self._written(term)
        spend(3 + len(text) // 16 + (0 if term.args else number_work(4 * len(text))))
        return text if level >= least else f"({text})"

    def definition(self, constant: Term) -> str:
        (name, parameters), (body,), declared = constant.data, constant.args, list[str]()
        while len(declared) < parameters and body.type.name == "fun":
            declared.append(f"{(parameter := self._taken(body.type.args[0])).data} : {show_type(parameter.type)}")
            body = make("app", body, parameter)
        head = f"{name}({', '.join(declared)})" if declared else name
        return f"define {head} = {self.text(body)}"

    def _taken(self, domain: Type, letters: str = "") -> Term:
        """A fresh variable, named by these letters or by those that suit its type."""
        usual = {"sample": "S", "fun": "gf", "distribution": "P"}.get(domain.name, "xyz" if domain == REAL else "pq")
        letters = letters or ("uv" if domain == VECTOR and self.dimensions else usual)
        name = next(n for i in count() for letter in letters if (n := f"{letter}{i or ''}") not in self.taken)
        spend(len(self.taken))
        self.taken.add(name)
        return variable(name, domain)

    @contextmanager
    def _named(self, function: Term, letters: str = "") -> Iterator[tuple[Term, Term]]:
        """A fresh variable for the function's argument, and the function's value there."""
        argument = self._taken(function.type.args[0], letters)
        yield argument, make("app", function, argument)
        self.taken.remove(argument.data)
        self.places.discard(argument)

    def _bound(self, function: Term, members: Term | None = None) -> tuple[str, str, str]:
        """The text of the argument, of its type and of the value. `members` is what the argument ranges over."""
        with self._named(function, "ij" * self._is_places(members)) as (argument, value):
            self.places.update([argument] * self._is_places(members))
            return argument.data, show_type(argument.type), self.text(value)

    def _is_places(self, members: Term | None) -> bool:
        ends = forms.range_ends(members) if members else None
        return ends is not None and ends[0] is ONE and ends[1] in self.dimensions

    def _guarded(self, name: Term, body: Term, connective: str) -> tuple[str, str] | None:
        """`name in A` and the rest, if the body starts by putting the name in a range or a set of vectors."""
        if body.op != connective or name not in (guard := body.args[0]).free:
            return None
        members = forms.set_of(name, guard)
        is_plain = members.op != "lambda" or guard.op in ("has_dimension", "drawn")
        if not (forms.range_ends(members) or (name.type == VECTOR and self.dimensions and is_plain)):
            return None
        self.places.update([name] * self._is_places(members))
        if guard.op == "drawn" and guard.args[1] is name and name not in guard.args[0].free:
            members = guard.args[0]
        return f"{name.data} in {self.text(members, SUM)}", self.text(conjunction(body.args[1:]))

    def _quantified(self, word: str, function: Term) -> str:
        with self._named(function) as (name, body):
            if guarded := self._guarded(name, body, "implies" if word == "forall" else "and"):
                return "{} {}: {}".format(word, *guarded)
            return f"{word} {name.data} : {show_type(name.type)}: {self.text(body)}"

    def _space(self, size: Term) -> str:
        return f"{self._builtin('real')}^{self.text(size, ATOM)}"

    def _function(self, term: Term) -> tuple[str, int]:
        if ends := forms.range_ends(term):
            return "..".join(self.text(end, SUM) for end in ends), SUM
        if term.type == VECTOR and self.dimensions:
            axis = variable(f"#{len(self.axes)}", REAL)
            if forms.is_combination(value := make("app", term, axis), axis):
                self.axes.add(axis)
                return self._written(value)
        with self._named(term) as (name, value):
            if value.op == "has_dimension" and value.args[0] is name and forms.is_symbolic(size := value.args[1]):
                if name not in size.free:
                    return self._space(size), POWER
            elif guarded := self._guarded(name, value, "and"):
                return "{{{} : {}}}".format(*guarded), ATOM
            domain, body = show_type(name.type), self.text(value)
        if value.type == BOOL:
            of_points = name.type in (self.space, REAL) if self.space else name.type == POINT or dimension(name.type)
            return f"{{{name.data} : {body}}}" if of_points else f"{{{name.data} : {domain} : {body}}}", ATOM
        if name.type == REAL and self.taken.isdisjoint(("fun", "real")):
            return f"fun({name.data} in real: {body})", ATOM
        return f"{name.data} : {domain} -> {body}", BINDER

    def _of_vectors(self, word: str, size: Term, *args: Term) -> tuple[str, int]:
        return self._call(self._builtin(word) + ("" if size in self.plain else f"[{self.text(size)}]"), *args)

    def _law(self, law: Term) -> str:
        """After `~`, where a sequence of laws stands for independent draws."""
        return self.text(make("tabulate", *law.args) if law.op == "independent" else law)

    def _draws(self, law: Term, function: Term) -> str:
        """`S ~ D^m, V ~ D^n](body)`: a draw for each factor of a product, unless the body needs the pair."""
        if law.op != "product" or function.reach or not forms.is_by_parts(function):
            name, _, value = self._bound(function)
            return f"{name} ~ {self._law(law)}]({value})"
        first, rest = self._taken(law.args[0].type.args[0]), variable("#rest", law.args[1].type.args[0])
        others = abstract(rest, make("app", function, make("pair", first, rest)))
        text = f"{first.data} ~ {self._law(law.args[0])}, {self._draws(law.args[1], others)}"
        self.taken.remove(first.data)
        return text

    def _steps(self, steps: Term) -> str:
        """Of `iterate`: the number of the step and the value before it, whose types need no mention."""
        with self._named(steps, "t") as (count, step), self._named(step, "w") as (last, value):
            return f"({count.data}, {last.data}) -> {self.text(value)}"

    def _call(self, head: str, *args: Term) -> tuple[str, int]:
        return f"{head}({', '.join(self.text(arg) for arg in args)})", ATOM

    def _builtin(self, name: str) -> str:
        """A variable called `exp` must not pass for the exponential."""
        return f"builtin:{name}" if name in self.taken else name

    def _written(self, term: Term) -> tuple[str, int]:
        row = notation(term.op)
        match term.op, term.args:
            case "num", _:
                level = PRODUCT if term.data.denominator != 1 else SIGN if term.data < 0 else ATOM
                return show_number(term.data), level
            case "var", _:
                return term.data, ATOM
            case "bound", _:
                return "_", ATOM
            case "true" | "signs", _:
                return self._builtin(term.op), ATOM
            case "not", (inner,) if inner.op == "eq" and inner.args[0].type != BOOL:
                return " != ".join(self.text(side, SUM) for side in inner.args), RELATION
            case "not", (inner,):
                return (self._builtin("false"), ATOM) if term is FALSE else (f"not {self.text(inner, NOT)}", NOT)
            case "eq", (left, right) if left.type == BOOL:
                return f"{self.text(left, IMPLIES)} iff {self.text(right, IMPLIES)}", IFF
            case _, (first, *rest) if row.infix:
                sign, level, left_level, right_level = row.infix
                operands = [self.text(first, left_level), *(self.text(arg, right_level) for arg in rest)]
                return (sign if level >= PRODUCT else f" {sign} ").join(operands), level
            case "neg", (inner,):
                return f"-{self.text(inner, POWER)}", SIGN
            case "exp", (inner,) if inner is ONE and "e" not in self.taken:
                return "e", ATOM
            case "ite", (test, yes, no):
                otherwise = self.text(no, BINDER if no.op == "ite" else SUM)
                return f"if {self.text(test, IFF)} then {self.text(yes, IFF)} else {otherwise}", BINDER
            case "forall" | "exists", (function,):
                return self._quantified(term.op, function), BINDER
            case "choose", (function,):
                return "choose {} : {}: {}".format(*self._bound(function)), BINDER
            case "lambda", _:
                return self._function(term)
            case "app", (vector, place) if place in self.axes:
                return self._written(vector)
            case "app", (vector, place) if place in self.places and term.type == REAL:
                return f"{self.text(vector, ATOM)}[{place.data}]", ATOM
            case "has_dimension", (vector, size) if forms.is_symbolic(size):
                return f"{self.text(vector, SUM)} in {self._space(size)}", RELATION
            case "coordinate", (size, vector, place) if size in self.plain:
                return f"{self.text(vector, ATOM)}[{self.text(place)}]", ATOM
            case "dot", (size, left, right) if left is right:
                return f"{self._of_vectors('norm', size, left)[0]}^2", POWER
            case "dot" | "norm" | "coordinate", args:
                return self._of_vectors(term.op, *args)
            case "iterate", (count, start, steps) if steps.op == "lambda":
                return f"{self._builtin('iterate')}({self.text(count)}, {self.text(start)}, {self._steps(steps)})", ATOM
            case "app" | "defined", _ if use := _use(term):
                return self._call(use[0], *use[1]) if use[1] else (use[0], ATOM)
            case "app", (function, argument) if term.type != BOOL:
                return self._call(self.text(function, ATOM), argument)
            case "app" | "drawn", (members, member):
                return f"{self.text(member, SUM)} in {self.text(members, SUM)}", RELATION
            case "first" | "second", (point,) if term.type == REAL and dimension(point.type):
                axis = 1 if term.op == "first" else 2
                while point.op == "second" and dimension(point.args[0].type):
                    point, axis = point.args[0], axis + 1
                return f"{self.text(point, ATOM)}[{axis}]", ATOM
            case "pair", parts:
                return self._call("", *parts)
            case "card", (members,) if hit := forms.hit_region(members):
                return self._call(self._builtin("hits"), *hit)
            case "card", (members,):
                return f"|{self.text(members)}|", ATOM
            case "at", (draws, place):
                return f"{self.text(draws, ATOM)}[{self.text(place)}]", ATOM
            case _, (members, function) if row.binds:
                name, _, value = self._bound(function, members)
                return f"{self._builtin(row.word)}({name} in {self.text(members, SUM)}: {value})", ATOM
            case "tabulate", (size, function):
                name, _, value = self._bound(function)
                return f"[{value} for {name} in 1..{self.text(size, ATOM)}]", ATOM
            case "draws", (law, size):
                return f"{self.text(law, ATOM)}^{self.text(size, ATOM)}", POWER
            case "mass" | "expect", (law, function) if law.op in _BUILT_LAWS or term.op == "expect":
                return f"{'Pr' if term.op == 'mass' else 'E'}[{self._draws(law, function)}", ATOM
            case "mass", (law, region):
                if law.op == "empirical":
                    return self._call(self._builtin("freq"), law.args[0], region)
                return self._call(self.text(law, ATOM), region)
        return self._call(self._builtin(row.word or term.op), *term.args)
