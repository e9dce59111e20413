"""Terms as text, in the notation of .pac files as far as that goes."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from itertools import count

from pacproof.kernel.terms import FALSE, ONE, Term, bound, make, variable
from pacproof.kernel.types import BOOL, POINT, REAL, Type, dimension
from pacproof.kernel.work import number_work, spend
from pacproof.notation.operators import ATOM, BINDER, IFF, IMPLIES, NOT, POWER, PRODUCT, RELATION, SIGN, SUM, notation

MAX_LENGTH = 200_000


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


def show(term: Term, in_scope: Collection[str] = ()) -> str:
    """The term as text, binding no name that is in scope. Past `MAX_LENGTH` operators, the rest is written as dots."""
    spend(len(in_scope))
    return _Printer({*in_scope, *(name.data for name in term.free)}).text(term, BINDER)


def show_definition(constant: Term, in_scope: Collection[str]) -> str:
    """As a `define`. The bodies of other definitions stay folded."""
    spend(len(in_scope))
    return _Printer({*in_scope}).definition(constant)


def _use(term: Term) -> tuple[str, list[Term]] | None:
    """The name and the arguments, if it is a defined constant with no more arguments than parameters."""
    arguments: list[Term] = []
    while term.op == "app":
        spend(1)
        term, arguments = term.args[0], [term.args[1], *arguments]
    return (term.data[0], arguments) if term.op == "defined" and len(arguments) <= term.data[1] else None


def _range_ends(body: Term) -> tuple[Term, Term] | None:
    """a and b, if the body of a set says just that its member is an integer from a to b."""
    if body.op != "and" or [part.op for part in body.args] != ["int", "le", "le"]:
        return None
    (first,), (low, second), (third, high) = (part.args for part in body.args)
    return (low, high) if first is second is third is bound(0, REAL) and not (low.reach or high.reach) else None


class _Printer:
    def __init__(self, taken: set[str]) -> None:
        self.taken = taken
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
            declared.append(f"{(parameter := self._taken(body)).data} : {show_type(parameter.type)}")
            body = make("app", body, parameter)
        head = f"{name}({', '.join(declared)})" if declared else name
        return f"define {head} = {self.text(body)}"

    def _taken(self, function: Term) -> Term:
        """A fresh variable for the function's argument."""
        domain = function.type.args[0]
        letters = {"sample": "S", "fun": "gf", "distribution": "P"}.get(domain.name, "xyz" if domain == REAL else "pq")
        name = next(n for i in count() for letter in letters if (n := f"{letter}{i or ''}") not in self.taken)
        spend(len(self.taken))
        self.taken.add(name)
        return variable(name, domain)

    def _bound(self, function: Term) -> tuple[str, str, str]:
        """A fresh name for the function's argument, its type, and the function's value there."""
        argument = self._taken(function)
        body = self.text(make("app", function, argument))
        self.taken.remove(argument.data)
        return argument.data, show_type(argument.type), body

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
            case "true", _:
                return self._builtin("true"), ATOM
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
            case "forall" | "exists" | "choose", (function,):
                return "{} {} : {}: {}".format(term.op, *self._bound(function)), BINDER
            case "lambda", (body,) if ends := _range_ends(body):
                return "..".join(self.text(end, SUM) for end in ends), SUM
            case "lambda", (body,):
                name, domain, value = self._bound(term)
                if body.type != BOOL:
                    return f"{name} : {domain} -> {value}", BINDER
                of_points = term.data == POINT or dimension(term.data)
                return f"{{{name} : {value}}}" if of_points else f"{{{name} : {domain} : {value}}}", ATOM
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
            case "card", (members,):
                return f"|{self.text(members)}|", ATOM
            case "at", (draws, place):
                return f"{self.text(draws, ATOM)}[{self.text(place)}]", ATOM
            case _, (members, function) if row.binds:
                name, _, value = self._bound(function)
                return f"{self._builtin(row.word)}({name} in {self.text(members, SUM)}: {value})", ATOM
            case "tabulate", (size, function):
                name, _, value = self._bound(function)
                return f"[{value} for {name} in 1..{self.text(size, ATOM)}]", ATOM
            case "draws", (law, size):
                return f"{self.text(law, ATOM)}^{self.text(size, ATOM)}", POWER
            case "mass" | "expect", (law, function) if law.op == "draws" or term.op == "expect":
                name, _, value = self._bound(function)
                return f"{'Pr' if term.op == 'mass' else 'E'}[{name} ~ {self.text(law)}]({value})", ATOM
            case "mass", (law, region):
                if law.op == "empirical":
                    return self._call(self._builtin("freq"), law.args[0], region)
                return self._call(self.text(law, ATOM), region)
        return self._call(self._builtin(row.word or term.op), *term.args)
