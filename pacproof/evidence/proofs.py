"""A theorem's derivation as JSON, after those of the theorems that it cites; and back, by way of the kernel."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from pacproof.errors import InputError
from pacproof.evidence.tables import Row, Tables, looked_up, read_rows
from pacproof.kernel.derivations import ProofOf, Step, Theorem, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term


def cited_by(theorem: Theorem, given: Container[Theorem] = ()) -> list[Theorem]:
    """All that it cites, each once and after what that cites. The proofs of the given ones are not looked into."""
    found: dict[Theorem, None] = {}
    pending = [theorem]
    while pending:
        last = pending[-1]
        steps = () if last in found or (last is not theorem and last in given) else last.steps
        if missing := [step.cited for step in steps if step.cited and step.cited not in found]:
            pending += reversed(missing)
        else:
            found[pending.pop()] = None
    return list(found)[:-1]


def steps_to_json(steps: Sequence[Step], tables: Tables, places: Mapping[Theorem, int]) -> list[Row]:
    return [
        [rule, places[cited]] if cited else [rule, list(premises), [tables.term(term) for term in terms]]
        for rule, premises, terms, cited in steps
    ]


def proof_to_json(theorem: Theorem, given: Sequence[Theorem] = ()) -> dict[str, Any]:
    """The given theorems are left out, and count as the first lemmas."""
    tables, known = Tables(), set(given)
    statement = tables.term(theorem.statement)
    lemmas = [lemma for lemma in cited_by(theorem, known) if lemma not in known]
    places = {lemma: place for place, lemma in enumerate([*given, *lemmas])}
    written = [
        {"statement": tables.term(lemma.statement), "steps": steps_to_json(lemma.steps, tables, places)}
        for lemma in lemmas
    ]
    steps = steps_to_json(theorem.steps, tables, places)
    return {"statement": statement, **tables.to_json(), **({"lemmas": written} if written else {}), "steps": steps}


def accept_proof(
    fields: Mapping[str, Any], known: Sequence[Term], proof_of: ProofOf, given: Sequence[Theorem] = ()
) -> Theorem:
    """Put each lemma to the kernel, and then the theorem. `known` has the terms that the fields refer to."""
    lemmas, written = list(given), fields.get("lemmas", [])
    if not isinstance(written, list):
        raise InputError('"lemmas" is a list')
    for lemma in written:
        try:
            if not (isinstance(lemma, dict) and lemma.keys() == {"statement", "steps"}):
                raise InputError("a lemma has exactly the keys statement, steps")
            lemmas.append(_accepted(lemma, known, lemmas, proof_of))
        except (InputError, Rejected) as error:
            raise type(error)(f"lemma {len(lemmas)}: {error}") from error
    return _accepted(fields, known, lemmas, proof_of)


def _accepted(
    fields: Mapping[str, Any], known: Sequence[Term], lemmas: Sequence[Theorem], proof_of: ProofOf
) -> Theorem:
    steps = read_steps(fields, known, lemmas)
    return accept(looked_up([fields["statement"]], known)[0], steps, proof_of)


def read_steps(fields: Mapping[str, Any], known: Sequence[Term], lemmas: Sequence[Theorem]) -> list[Step]:
    steps: list[Step] = []
    read_rows("steps", fields["steps"], steps, lambda rule, rest: _step(rule, rest, known, lemmas))
    return steps


def _step(rule: str, rest: Row, known: Sequence[Term], lemmas: Sequence[Theorem]) -> Step:
    match rest:
        case [list(premises), list(given)] if all(type(premise) is int for premise in premises):
            return Step(rule, tuple(premises), tuple(looked_up(given, known)))
        case [_] if rule == "cite":
            return Step(rule, (), (), *looked_up(rest, lemmas))
    raise InputError("a step is a rule, a list of premises and a list of terms; or `cite` and a lemma")
