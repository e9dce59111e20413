"""The part of the model that is written from the kernel's own laws, so that the two cannot drift apart."""

from pacproof.coq import vocabulary
from pacproof.coq.layout import laid_out
from pacproof.coq.readable import Abbreviation, Printer
from pacproof.coq.statements import Statement, definition, written
from pacproof.kernel import axioms
from pacproof.kernel.terms import disjunction

STANDARD = [f"{op}.definition" for op in vocabulary.STANDARD]


def assumed() -> list[str]:
    """The laws that the model must prove."""
    return [*(name for name in axioms.SECTIONS if name not in axioms.LEMMAS), *STANDARD]


def law_statement(name: str) -> Statement:
    variables, conditions, conclusions = axioms.law(name)
    return Statement(variables, conditions, disjunction(conclusions))


def _definition(name: str, op: str) -> str:
    statement = law_statement(name)
    types = [f"{{{type_}}}" + f" {{_ : Inhabited {type_}}}" * vocabulary.picks(op) for type_ in statement.types]
    head = " ".join([vocabulary.operator(op), *types])
    short = Abbreviation(head, (*statement.variables,), statement.claim.args[1])
    return laid_out(definition(Printer({}), "Definition", short, "."), 0)


def generated() -> dict[str, str]:
    """The text of each module, by its name."""
    definitions = [_definition(name, op) for name, op in axioms.DEFINITIONS.items() if name not in STANDARD]
    words = {vocabulary.law(name): written(law_statement(name)) for name in assumed()}
    return {
        "Definitions": "\n\n".join(
            ["(* The operators that only abbreviate. *)\nFrom Pacproof Require Export Operators.", *definitions]
        ),
        "Laws": "\n\n".join(
            [
                "(* What each axiom of the kernel says. *)\nFrom Pacproof Require Export Definitions.",
                *(f"Definition law_{word} : Prop :=\n{text}." for word, text in words.items()),
            ]
        ),
        "Model": "\n".join(
            [
                "(* All of the kernel's axioms are true here. *)",
                "From Pacproof Require Import Laws Axioms.\n\nTheorem axioms_hold :",
                " /\\\n".join(f"  law_{word}" for word in words) + ".\nProof.",
                *(f"  split; [exact {word}_holds |]." for word in [*words][:-1]),
                f"  exact {[*words][-1]}_holds.\nQed.",
            ]
        ),
    }
