"""The statement of a theorem, as a Coq user reads it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pacproof.coq import vocabulary
from pacproof.coq.explicit import ordered
from pacproof.coq.layout import Text, filled, glued, laid_out, spaced
from pacproof.coq.readable import OR, Abbreviation, Printer
from pacproof.kernel.definitions import constants
from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import Type
from pacproof.language.outline import Draw, Outline


class Statement(NamedTuple):
    """For all types and variables, the assumptions imply the claim. `lets` and `draws` only give it names."""

    variables: Sequence[Term]
    assumptions: Sequence[Term]
    claim: Term
    lets: Sequence[Abbreviation] = ()
    draws: Sequence[Draw] = ()

    @property
    def types(self) -> list[Type]:
        return vocabulary.type_variables([*self.variables, *self.assumptions, self.claim])


def statement_of(formula: Term, outline: Outline | None = None) -> Statement:
    given, claim = formula.args if formula.op == "implies" else (None, formula)
    assumptions = () if given is None else given.args if given.op == "and" else (given,)
    if outline is None:
        return Statement(ordered(formula.free), assumptions, claim)
    variables = [name for name in dict.fromkeys([*outline.fixed, *ordered(formula.free)]) if name in formula.free]
    return Statement(variables, assumptions, claim, list(_lets(outline, formula)), outline.draws)


def _lets(outline: Outline, formula: Term) -> Iterator[Abbreviation]:
    """Those before the proof, in order. One that mentions a draw is a function of it."""
    meanings = [*((name, (), term) for term, name in outline.names.items()), *outline.functions]
    for word in (part.parts[0].word for part in outline.syntax.parts if part.kind == "let") if outline.syntax else ():
        for name, parameters, body in dict.fromkeys(meanings):
            parameters = (*(draw.sample for draw in outline.draws if draw.sample in body.free), *parameters)
            if name == word and body.free <= {*formula.free, *parameters}:
                yield Abbreviation(name, parameters, body, outline.parameters)


def written(statement: Statement) -> str:
    """A `define` and a `let` of the .pac file are both a `let` here, so that a statement is whole in itself."""
    whole, printer = [*statement.assumptions, statement.claim], Printer({d.sample: d.law for d in statement.draws})
    defined = list(dict.fromkeys(c for term in [*whole, *(s.body for s in statement.lets)] for c in constants(term)))
    for name in statement.variables:
        printer.words[name] = vocabulary.identifier(name.data, printer.taken())
    for type_ in statement.types:
        printer.words[type_] = vocabulary.identifier(type_.name, printer.taken())
    for constant in defined:
        printer.words[constant] = vocabulary.identifier(constant.data[0], printer.taken())
    for short in statement.lets:
        printer.abbreviations.append(short._replace(name=vocabulary.identifier(short.name, printer.taken())))

    lines = [*(glued(printer.text(given, OR), " ->") for given in statement.assumptions), printer.text(statement.claim)]
    while len(printer.abbreviations) > 1:  # each sees only those before it
        if (short := printer.abbreviations.pop()).name in printer.used:
            lines.insert(0, definition(printer, "let", short, " in"))
            whole.append(short.body)
    needed = {constant for term in whole for constant in constants(term)}
    lines[:0] = [definition(printer, "let", _opened(printer, c), " in") for c in defined if c in needed]
    binders = [
        f"({word} : Type) ({vocabulary.identifier(f'some_{word}', printer.taken())} : Inhabited {word})"
        for word in map(printer.type, statement.types)
    ] + printer.binders(statement.variables)
    head = [filled(["forall", *binders], 2, len("forall ")) + ","] * bool(binders)
    return "\n".join(f"  {line}" for line in [*head, *(laid_out(line, 2) for line in lines)])


def _opened(printer: Printer, constant: Term) -> Abbreviation:
    parameters, body = list[Term](), constant.args[0]
    while len(parameters) < constant.data[1] and body.op == "lambda":
        parameters.append(variable(f"#parameter{len(parameters)}", body.data))
        body = make("app", body, parameters[-1])
    return Abbreviation(printer.words[constant], tuple(parameters), body)


def definition(printer: Printer, word: str, short: Abbreviation, end: str) -> Text:
    with printer.naming(short.parameters, wanted=short.words):
        head = " ".join([word, short.name, *printer.binders(short.parameters), ":="])
        return spaced(head, glued(printer.text(short.body), end))
