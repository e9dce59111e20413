"""Terms for Coq alone to read: no notation, nothing left to infer, and a `let` for each part that recurs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pacproof.coq import vocabulary
from pacproof.kernel.terms import Term, make
from pacproof.kernel.types import VARIABLES, Type

Pieces = list[str | Term]
_LEAST_SHARED = 4  # operators in a part that is worth a name
_TYPES = {"bool": "Prop", "real": "R", "pair": "prod", "sample": "list"}


def _arguments(term: Term) -> tuple[Term, ...]:
    """Coq's `and` and `or` have two."""
    return (term.args[0], make(term.op, *term.args[1:])) if term.op in ("and", "or") and term.args[2:] else term.args


def ordered(variables: Iterable[Term]) -> list[Term]:
    return sorted(variables, key=lambda name: (name.data, str(name.type)))


class Writer:
    """Of one lemma. It names the variables itself, so no text of the user's gets into a proof."""

    def __init__(self, variables: Sequence[Term], types: Sequence[Type]) -> None:
        self.variables = {name: f"x{place}" for place, name in enumerate(variables)}
        self._bound = len(variables), list(types)
        self._types = set(types)

    def type(self, type_: Type) -> str:
        if type_ in VARIABLES:
            self._types.add(type_)
        parts = [self.type(arg) for arg in type_.args]
        if type_.name == "fun":
            return f"({parts[0]} -> {parts[1]})"
        name = _TYPES.get(type_.name, type_.name)
        return f"({name} {' '.join(parts)})" if parts else name

    def value_of(self, type_: Type) -> str:
        """The proof that the type has a value, as Coq's own search finds it."""
        if not type_.args:
            self.type(type_)
            return f"{type_.name}_value"
        needed = {"fun": type_.args[1:], "sample": ()}.get(type_.name, type_.args)
        return f"(@{type_.name}_value {' '.join([*map(self.type, type_.args), *map(self.value_of, needed)])})"

    def inhabited(self, types: Iterable[Type]) -> str:
        return "".join(f" {self.type(type_)} {self.value_of(type_)}" for type_ in types)

    def binders(self) -> str:
        count, types = self._bound
        declared = [f" ({name} : any_type) ({name}_value : Inhabited {name})" for name in types]
        return "".join([*declared, *(f" ({x} : {self.type(v.type)})" for v, x in [*self.variables.items()][:count])])

    def introduction(self) -> str:
        count, types = self._bound
        words = [*(f"{name} {name}_value" for name in types), *(f"x{place}" for place in range(count))]
        return f"intros {' '.join(words)}; " if words else ""

    def statement(self, pieces: Pieces, share: bool = True) -> str:
        return (f"forall{binders},\n" if (binders := self.binders()) else "") + self.text(pieces, share)

    def proof(self, pieces: Pieces) -> str:
        """A variable or a type that the statement lacks may be any."""
        body, (count, types) = self.text(pieces), self._bound
        others = [
            f"let {word} := @choose{self.inhabited([name.type])} (fun _ => True) in\n"
            for name, word in [*self.variables.items()][count:]
        ]
        unbound = [name for name in VARIABLES if name in self._types and name not in types]
        others[:0] = [f"let {name} := R in let {name}_value := real_value in\n" for name in unbound]
        return (f"fun{binders} =>\n" if (binders := self.binders()) else "") + "".join(others) + body

    def text(self, pieces: Pieces, share: bool = True) -> str:
        shared, lets = _shared(piece for piece in pieces if share and isinstance(piece, Term)), list[str]()
        names: dict[Term, str] = {}

        def written(term: Term, scope: dict[int, str], depth: int) -> str:
            """`scope` has the name of each bound variable, by the depth of its binder."""
            if term not in shared:
                return spelled(term, scope, depth)
            loose = sorted(term.loose, key=lambda index: index.data)
            if term not in names:  # a part under binders becomes a function of their variables
                own = {-1 - index.data: f"a{index.data}" for index in loose}
                parameters = "".join(f" (a{index.data} : {self.type(index.type)})" for index in loose)
                body = spelled(term, own, 0)
                names[term] = f"t{len(names)}"
                lets.append(f"let {names[term]}{parameters} := {body} in\n")
            return f"({names[term]} {' '.join(scope[depth - 1 - i.data] for i in loose)})" if loose else names[term]

        def spelled(term: Term, scope: dict[int, str], depth: int) -> str:
            match term.op:
                case "var":
                    return self.variables.setdefault(term, f"x{len(self.variables)}")
                case "bound":
                    return scope[depth - 1 - term.data]
                case "num":
                    top = f"(IZR ({vocabulary.numeral(term.data.numerator)}))"
                    bottom = vocabulary.numeral(term.data.denominator)
                    return top if bottom == "1" else f"(Rdiv {top} (IZR {bottom}))"
                case "lambda":
                    body = written(term.args[0], scope | {depth: f"b{depth}"}, depth + 1)
                    return f"(fun b{depth} : {self.type(term.data)} => {body})"
                case "forall":
                    domain, (members,) = self.type(term.args[0].type.args[0]), term.args
                    if members.op == "lambda" and members not in shared:
                        body = written(members.args[0], scope | {depth: f"b{depth}"}, depth + 1)
                        return f"(forall b{depth} : {domain}, {body})"
                    return f"(forall c : {domain}, {written(members, scope, depth)} c)"
            args = [written(arg, scope, depth) for arg in _arguments(term)]
            if term.op in ("app", "implies", "defined"):
                return f"({(' -> ' if term.op == 'implies' else ' ').join(args)})"
            return f"({' '.join([self._head(term), *args])})"

        body = "".join([piece if isinstance(piece, str) else written(piece, {}, 0) for piece in pieces])
        return "".join(lets) + body

    def _head(self, term: Term) -> str:
        name = vocabulary.operator(term.op)
        if not (types := vocabulary.type_arguments(term.op, tuple([arg.type for arg in term.args]))):
            return name
        if vocabulary.picks(term.op):
            return f"@{name}{self.inhabited(types)}"
        return f"@{name} {' '.join(map(self.type, types))}"


def _shared(terms: Iterable[Term]) -> set[Term]:
    uses, inner_first = Counter[Term](), list[Term]()

    def visit(term: Term) -> None:
        uses[term] += 1
        if uses[term] == 1:
            for arg in _arguments(term):
                visit(arg)
            inner_first.append(term)

    for term in terms:
        visit(term)
    shared, size = set[Term](), dict[Term, int]()
    for term in inner_first:
        size[term] = 1 + sum([size[arg] for arg in _arguments(term)])
        is_long = term.op == "num" and term.data.numerator.bit_length() + term.data.denominator.bit_length() > 64
        if uses[term] > 1 and (is_long or size[term] >= _LEAST_SHARED + 2 * len(term.loose)):
            shared.add(term)
            size[term] = 1 + len(term.loose)
    return shared
