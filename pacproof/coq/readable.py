"""Terms for a person to read in Coq: the usual notation and the user's names."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from pacproof.coq import vocabulary
from pacproof.coq.layout import Text, glued, spaced
from pacproof.coq.negations import cancelling
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term, make, substitute, variable
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.notation.forms import range_ends

MAX_OPERATORS = 200_000
# Coq's levels: a higher one binds less tightly.
ATOM, APPLICATION, SIGN, PRODUCT, SUM, RELATION = 0, 10, 35, 40, 50, 70
NOT, AND, OR, IMPLIES, BINDER = 75, 80, 85, 99, 200
# The sign, its level, and the highest levels of its first and last operand.
_INFIX = {
    "implies": ("->", IMPLIES, OR, IMPLIES),
    "or": ("\\/", OR, AND, OR),
    "and": ("/\\", AND, NOT, AND),
    "eq": ("=", RELATION, SUM, SUM),
    "le": ("<=", RELATION, SUM, SUM),
    "lt": ("<", RELATION, SUM, SUM),
    "add": ("+", SUM, SUM, PRODUCT),
    "sub": ("-", SUM, SUM, PRODUCT),
    "mul": ("*", PRODUCT, PRODUCT, SIGN),
    "div": ("/", PRODUCT, PRODUCT, SIGN),
}


class Abbreviation(NamedTuple):
    """A name for the body, as a function of the parameters. `words` has the user's names for those."""

    name: str
    parameters: tuple[Term, ...]
    body: Term
    words: Mapping[Term, str] = {}


def _range() -> Abbreviation:
    low, high, place = (variable(word, REAL) for word in ("#low", "#high", "#place"))
    body = make("and", make("int", place), make("le", low, place), make("le", place, high))
    return Abbreviation("range", (low, high, place), body)


class Printer:
    """`words` has the names of the variables, the type variables and the defined constants; `draws` has laws."""

    def __init__(self, draws: Mapping[Term, Term]) -> None:
        self.words: dict[Term | Type, str] = {}
        self.abbreviations = [_range()]
        self.used: set[str] = set()
        self._draws = draws
        self._room = MAX_OPERATORS

    def taken(self) -> set[str]:
        return {*self.words.values(), *(short.name for short in self.abbreviations)}

    def type(self, type_: Type, most: int = BINDER) -> str:
        if type_ in VARIABLES or not type_.args:
            return self.words.get(type_, "Prop" if type_ == BOOL else type_.name)
        first, last = type_.args[0], type_.args[-1]
        if type_.name == "pair":
            text, level = f"{self.type(first, APPLICATION)} * {self.type(last, APPLICATION)}", PRODUCT
        elif type_.name == "fun" and last != BOOL:
            text, level = f"{self.type(first, PRODUCT)} -> {self.type(last)}", IMPLIES
        else:
            text, level = f"{'set' if type_.name == 'fun' else type_.name} {self.type(first, ATOM)}", APPLICATION
        return text if level <= most else f"({text})"

    def binders(self, variables: Sequence[Term]) -> list[str]:
        """Neighbours of one type share their brackets."""
        groups: list[list[Term]] = []
        for name in variables:
            if not groups or groups[-1][0].type != name.type:
                groups.append([])
            groups[-1].append(name)
        return [f"({' '.join(self.words[name] for name in group)} : {self.type(group[0].type)})" for group in groups]

    @contextmanager
    def naming(self, variables: Sequence[Term], letters: str = "", wanted: Mapping[Term, str] = {}) -> Iterator[None]:
        """Give these variables names for a while: the user's, or else ones that suit their types."""
        for name in variables:
            usual = {"sample": "S", "fun": "gf", "distribution": "P"}.get(name.type.name, "pq")
            own = letters or ("xyz" if name.type == REAL else usual)
            taken, given = self.taken(), wanted.get(name, name.data)
            fresh = next(word for i in count() for letter in own if (word := f"{letter}{i or ''}") not in taken)
            self.words[name] = fresh if given.startswith("#") else vocabulary.identifier(given, taken)
        yield
        for name in variables:
            del self.words[name]

    def text(self, term: Term, most: int = BINDER) -> Text:
        self._room -= 1
        if self._room < 0:
            raise TooLarge("the statement is too long to print")
        text, level = self._abbreviated(term) or self._written(term)
        return text if level <= most else glued("(", text, ")")

    def _call(self, head: Text | str, args: Sequence[Term], places: bool = False) -> tuple[Text, int]:
        if not args:
            return glued(head), ATOM
        *firsts, last = (self._argument(arg, args[0] if place else None, places) for place, arg in enumerate(args))
        return spaced(spaced(head, *firsts), last), APPLICATION

    def _argument(self, term: Term, first: Term | None, places: bool) -> Text:
        """A function after a range runs over places, and one after a law over what is drawn."""
        if first is None or term.op != "lambda" or self._abbreviation(term):
            return self.text(term, ATOM)
        draws = [name for name, law in self._draws.items() if law is first and name not in self.words]
        return glued("(", self._bound("fun", term, "ijk" * (places or bool(range_ends(first))), *draws[:1]), ")")

    def _bound(self, word: str, function: Term, letters: str = "", name: Term | None = None) -> Text:
        name = name or variable(f"#{len(self.words)}.", function.type.args[0])
        body = make("app", function, name)
        guard = body.args[0] if body.op in ("implies", "and") else body
        is_place = any(part.op == "int" and part.args[0] is name for part in (guard, *guard.args))
        with self.naming([name], letters or "ijk" * is_place):
            head = f"{word} {self.words[name]} : {self.type(name.type)}{' =>' if word == 'fun' else ','}"
            return spaced(head, self.text(body))

    def _abbreviation(self, term: Term) -> tuple[str, list[Term]] | None:
        for short in reversed(self.abbreviations) if term.args else ():
            if (arguments := _arguments(short, term)) is not None:
                return short.name, arguments
        return None

    def _abbreviated(self, term: Term) -> tuple[Text, int] | None:
        if found := self._abbreviation(term):
            self.used.add(found[0])
        return found and self._call(*found)

    def _written(self, term: Term) -> tuple[Text, int]:
        match term.op, term.args:
            case "num", _:
                level = PRODUCT if term.data.denominator != 1 else SIGN if term.data < 0 else ATOM
                return Text(vocabulary.fraction(term.data)), level
            case "var" | "defined", _:
                return Text(self.words[term]), ATOM
            case "not", (inner,) if inner.op == "eq":
                left, right = (self.text(side, SUM) for side in inner.args)
                return spaced(left, glued("<> ", right), indent=0), RELATION
            case "not", (inner,):
                return glued("~ ", self.text(inner, APPLICATION)), NOT
            case "neg", (inner,) if inner.op != "num":  # Coq takes `- 3` for a numeral
                return glued("- ", self.text(inner, APPLICATION)), SIGN
            case op, (*firsts, last) if op in _INFIX:
                sign, level, before, after = _INFIX[op]
                first, *rest = *(self.text(arg, before) for arg in firsts), self.text(last, after)
                return spaced(first, *(glued(sign, " ", text) for text in rest), indent=0), level
            case "ite", (test, yes, no):
                parts = ("If ", self.text(test, OR)), ("then ", self.text(yes, OR)), ("else ", self.text(no))
                return spaced(*(glued(*part) for part in parts), indent=0), BINDER
            case "forall" | "exists", (function,):
                return self._bound(term.op, function), BINDER
            case "lambda", _:
                return self._bound("fun", term), BINDER
            case "pair", (first, second):
                return glued("(", spaced(glued(self.text(first), ","), self.text(second), indent=0), ")"), ATOM
            case "app", _:
                args: list[Term] = []
                while term.op == "app":
                    term, args = term.args[0], [term.args[1], *args]
                return self._call(self.text(term, ATOM), args)
        return self._call(vocabulary.operator(term.op), term.args, term.op in ("tabulate", "independent"))


def _arguments(short: Abbreviation, term: Term) -> list[Term] | None:
    """Those at which the abbreviation is the term. A function may have one more, and a set one less."""
    parameters, body = short.parameters, short.body
    if body.op == "lambda" and term.type == body.type.args[1]:
        parameters += (variable("#member", body.data),)
        body = make("app", body, parameters[-1])
    is_partial = term.op == "lambda" and bool(parameters) and term.type.args == (parameters[-1].type, body.type)
    if is_partial:
        term = make("app", term, last := variable("#last", term.data))
    found: dict[Term, Term] = {}
    if not (body.args and _match(body, term, parameters, found, set()) and len(found) == len(parameters)):
        return None
    arguments = [found[name] for name in parameters]
    if is_partial and (arguments.pop() is not last or any(last in argument.free for argument in arguments)):
        return None
    is_plain = body.op != "app" or body.args[0] not in parameters
    return arguments if is_plain and substitute(body, found) is term and not cancelling(body, found) else None


def _match(pattern: Term, term: Term, names: Sequence[Term], found: dict[Term, Term], seen: set[object]) -> bool:
    if pattern.free.isdisjoint(names) or (pattern, term) in seen:
        return pattern is term or (pattern, term) in seen
    seen.add((pattern, term))
    if pattern.op == "var":
        return pattern.type == term.type and not term.reach and found.setdefault(pattern, term) is term
    if (pattern.op, pattern.type, len(pattern.args)) != (term.op, term.type, len(term.args)):
        return False
    return all(_match(part, arg, names, found, seen) for part, arg in zip(pattern.args, term.args, strict=True))
