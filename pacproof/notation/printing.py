"""Terms as text, in the notation of .pac files as far as that goes."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from itertools import count

from pacproof.kernel.terms import FALSE, ONE, Term, bound, make, variable
from pacproof.kernel.types import BOOL, POINT, REAL, Type, dimension
from pacproof.kernel.work import number_work, spend

MAX_LENGTH = 200_000

_BINDER, _IFF, _IMPLIES, _OR, _AND, _NOT, _RELATION, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(12)
# Symbol, its level, and the least levels that need no brackets on its left and on its right.
_INFIX = {
    "implies": (" implies ", _IMPLIES, _OR, _IMPLIES),
    "or": (" or ", _OR, _AND, _AND),
    "and": (" and ", _AND, _NOT, _NOT),
    "eq": (" = ", _RELATION, _SUM, _SUM),
    "le": (" <= ", _RELATION, _SUM, _SUM),
    "lt": (" < ", _RELATION, _SUM, _SUM),
    "add": (" + ", _SUM, _SUM, _PRODUCT),
    "sub": (" - ", _SUM, _SUM, _PRODUCT),
    "mul": ("*", _PRODUCT, _PRODUCT, _POWER),
    "div": ("/", _PRODUCT, _PRODUCT, _POWER),
    "pow": ("^", _POWER, _ATOM, _POWER),
}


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
    return _Printer({*in_scope, *(name.data for name in term.free)}).text(term, _BINDER)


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

    def text(self, term: Term, least: int = _BINDER) -> str:
        self.room -= 1
        if self.room < 0:
            return "..."
        text, level = self._written(term)
        spend(3 + len(text) // 16 + (0 if term.args else number_work(4 * len(text))))
        return text if level >= least else f"({text})"

    def _bound(self, function: Term) -> tuple[str, str, str]:
        """A fresh name for the function's argument, its type, and the function's value there."""
        domain = function.type.args[0]
        letters = {"sample": "S", "fun": "gf", "distribution": "P"}.get(domain.name, "xyz" if domain == REAL else "pq")
        name = next(n for i in count() for letter in letters if (n := f"{letter}{i or ''}") not in self.taken)
        spend(len(self.taken))
        self.taken.add(name)
        body = self.text(make("app", function, variable(name, domain)))
        self.taken.remove(name)
        return name, show_type(domain), body

    def _call(self, head: str, *args: Term) -> tuple[str, int]:
        return f"{head}({', '.join(self.text(arg) for arg in args)})", _ATOM

    def _builtin(self, name: str) -> str:
        """A variable called `exp` must not pass for the exponential."""
        return f"builtin:{name}" if name in self.taken else name

    def _written(self, term: Term) -> tuple[str, int]:
        match term.op, term.args:
            case "num", _:
                level = _PRODUCT if term.data.denominator != 1 else _SIGN if term.data < 0 else _ATOM
                return show_number(term.data), level
            case "var", _:
                return term.data, _ATOM
            case "bound", _:
                return "_", _ATOM
            case "true", _:
                return self._builtin("true"), _ATOM
            case "not", (inner,) if inner.op == "eq" and inner.args[0].type != BOOL:
                return " != ".join(self.text(side, _SUM) for side in inner.args), _RELATION
            case "not", (inner,):
                return (self._builtin("false"), _ATOM) if term is FALSE else (f"not {self.text(inner, _NOT)}", _NOT)
            case "eq", (left, right) if left.type == BOOL:
                return f"{self.text(left, _IMPLIES)} iff {self.text(right, _IMPLIES)}", _IFF
            case op, (first, *rest) if op in _INFIX:
                symbol, level, left_level, right_level = _INFIX[op]
                operands = [self.text(first, left_level), *(self.text(arg, right_level) for arg in rest)]
                return symbol.join(operands), level
            case "neg", (inner,):
                return f"-{self.text(inner, _POWER)}", _SIGN
            case "exp", (inner,) if inner is ONE and "e" not in self.taken:
                return "e", _ATOM
            case "forall" | "exists" | "choose", (function,):
                return "{} {} : {}: {}".format(term.op, *self._bound(function)), _BINDER
            case "lambda", (body,) if ends := _range_ends(body):
                return "..".join(self.text(end, _SUM) for end in ends), _SUM
            case "lambda", (body,):
                name, domain, value = self._bound(term)
                if body.type != BOOL:
                    return f"{name} : {domain} -> {value}", _BINDER
                of_points = term.data == POINT or dimension(term.data)
                return f"{{{name} : {value}}}" if of_points else f"{{{name} : {domain} : {value}}}", _ATOM
            case "app", (function, argument) if term.type != BOOL:
                return self._call(self.text(function, _ATOM), argument)
            case "app" | "drawn", (members, member):
                return f"{self.text(member, _SUM)} in {self.text(members, _SUM)}", _RELATION
            case "first" | "second", (point,) if term.type == REAL and dimension(point.type):
                axis = 1 if term.op == "first" else 2
                while point.op == "second" and dimension(point.args[0].type):
                    point, axis = point.args[0], axis + 1
                return f"{self.text(point, _ATOM)}[{axis}]", _ATOM
            case "int", (inner,):
                return self._call(self._builtin("integer"), inner)
            case "pair", parts:
                return self._call("", *parts)
            case "card", (members,):
                return f"|{self.text(members)}|", _ATOM
            case "at", (draws, place):
                return f"{self.text(draws, _ATOM)}[{self.text(place)}]", _ATOM
            case "sum", (members, function):
                name, _, value = self._bound(function)
                return f"{self._builtin('sum')}({name} in {self.text(members, _SUM)}: {value})", _ATOM
            case "tabulate", (size, function):
                name, _, value = self._bound(function)
                return f"[{value} for {name} in 1..{self.text(size, _ATOM)}]", _ATOM
            case "draws", (law, size):
                return f"{self.text(law, _ATOM)}^{self.text(size, _ATOM)}", _POWER
            case "mass" | "expect", (law, function) if law.op == "draws" or term.op == "expect":
                name, _, value = self._bound(function)
                return f"{'Pr' if term.op == 'mass' else 'E'}[{name} ~ {self.text(law)}]({value})", _ATOM
            case "mass", (law, region):
                if law.op == "empirical":
                    return self._call(self._builtin("freq"), law.args[0], region)
                return self._call(self.text(law, _ATOM), region)
        return self._call(self._builtin(term.op), *term.args)
