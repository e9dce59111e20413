"""The kernel's derivations as Coq proofs.

A clause is a function that takes the negation of each of its formulas to `False`, so `resolve` is application. A fact
that `substitute` uses holds for all values of its variables, and so is a lemma of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pacproof.coq import vocabulary
from pacproof.coq.explicit import Pieces, Writer, ordered
from pacproof.coq.laws import assumed, law_statement
from pacproof.coq.negations import cancelling
from pacproof.coq.schemas import SCHEMAS, Schema
from pacproof.coq.statements import Statement
from pacproof.kernel import axioms, terms, types
from pacproof.kernel.derivations import Step, Theorem, replay
from pacproof.kernel.rules import Clause
from pacproof.kernel.terms import Term, conjunction, negate
from pacproof.kernel.types import Type


class Lemma(NamedTuple):
    """A clause that Coq has under that name, for all types and variables."""

    module: str
    name: str
    types: Sequence[Type]
    variables: Sequence[Term]
    clause: Clause


Hypotheses = Mapping[Term, str]  # for a formula, the proof of its negation


def _chain(hypotheses: Sequence[Term], end: str | Term) -> Pieces:
    return [*(piece for formula in hypotheses for piece in (formula, " ->\n")), end]


def _spaced(args: Sequence[Term]) -> Pieces:
    return [piece for arg in args for piece in (" ", arg)]


class Module:
    """One file of proofs. `proved` finds the lemma of a theorem that this or an earlier module has."""

    def __init__(self, name: str, proved: Callable[[Theorem], Lemma]) -> None:
        self.name = name
        self.required: set[str] = set()
        self.proved = proved
        self._imported = {"Rules": None}  # first, or its `Add` of lists would hide that of expressions
        self._entries: list[str] = []
        self.facts: dict[Clause, Lemma] = {}
        self._schemas: dict[Schema | str, Lemma] = {}

    def text(self) -> str:
        head = [f"From Pacproof Require Import {' '.join(self._imported)}."]
        head += [f"From Evidence Require {name}." for name in sorted(self.required)]
        return "\n\n".join(["\n".join(head), *self._entries])

    def prove(self, steps: Sequence[Step], laws: Mapping[str, Theorem]) -> Lemma:
        """The clause of the last step. `laws` has the proofs of those that are no axioms."""
        return _Derivation(self, steps, laws).lemma()

    def restate(self, theorem: Theorem, statement: Statement) -> str:
        """The name of a lemma that has the theorem's variables and assumptions in the statement's order."""
        writer = Writer(statement.variables, statement.types)
        return self._add(
            writer.statement(_chain(statement.assumptions, statement.claim)),
            f"exact_no_check ({writer.proof(self._curried(theorem, statement.assumptions, writer))})",
        )

    def _curried(self, theorem: Theorem, assumptions: Sequence[Term], writer: Writer) -> Pieces:
        lemma, whole = self.proved(theorem), theorem.obligation
        proof: Pieces = ["(", *self.applied(lemma, writer, {}, lemma.variables), ")"]
        proof = proof if whole.op == "not" else ["(@NNPP ", whole, " ", *proof, ")"]
        conditions = whole.args[:-1] if whole is not theorem.statement else ()
        for place, condition in enumerate(conditions):
            proof = ["(@proj2 ", condition, " ", conjunction(whole.args[place + 1 :]), " ", *proof, ")"]
        given: Pieces = [f" h{len(assumptions) - 1}"] * bool(assumptions)
        for place in reversed(range(len(assumptions) - 1)):
            given = [
                " (@conj ",
                assumptions[place],
                " ",
                conjunction(assumptions[place + 1 :]),
                f" h{place}",
                *given,
                ")",
            ]
        binders = [
            piece for place, formula in enumerate(assumptions) for piece in (f"fun h{place} : ", formula, " => ")
        ]
        return [*binders, *proof, *given]

    def _add(self, statement: str, proof: str) -> str:
        name = f"l{len(self._entries)}"
        self._entries.append(f"Lemma {name} : {statement}.\nProof. {proof}. Qed.")
        return name

    def fact(self, clause: Clause, proof: Callable[[Writer], Pieces]) -> Lemma:
        """The lemma with that clause. The proof is written only if there is none yet."""
        if clause not in self.facts:
            variables = ordered({name for literal in clause for name in literal.free})
            writer = Writer(variables, generic := vocabulary.type_variables(clause))
            statement = writer.statement(_chain([*map(negate, clause)], "False"))
            name = self._add(statement, f"exact_no_check ({writer.proof(proof(writer))})")
            self.facts[clause] = Lemma(self.name, name, generic, variables, clause)
        return self.facts[clause]

    def schema(self, schema: Schema) -> Lemma:
        if schema not in self._schemas:
            self._imported[schema.module] = None
            generic = vocabulary.type_variables(schema.variables)
            writer = Writer(schema.variables, generic)
            statement = writer.statement(_chain([*map(negate, schema.clause)], "False"), share=False)
            name = self._add(statement, f"{writer.introduction()}{schema.proof}")
            self._schemas[schema] = Lemma(self.name, name, generic, schema.variables, schema.clause)
        return self._schemas[schema]

    def law(self, name: str, proof: Theorem | None) -> Lemma:
        """An axiom or a definition of the model, or a lemma with this proof, as a clause."""
        if name not in self._schemas:
            statement = law_statement(name)
            writer = Writer(statement.variables, statement.types)
            arguments = writer.inhabited(statement.types) + "".join(f" {x}" for x in writer.variables.values())
            if proof:
                reason = f"exact ({self.restate(proof, statement)}{arguments})"
            else:
                reason = f"exact ({vocabulary.law(name)}_holds{arguments})" if name in assumed() else "reflexivity"
            whole = writer.text(_chain(statement.assumptions, statement.claim), share=False)
            tactic = f"assert (law : {whole}) by {reason}; tauto"
            self._schemas[name] = self.schema(Schema(*axioms.axiom(name), "Rules", tactic))
        return self._schemas[name]

    def applied(self, lemma: Lemma, writer: Writer, found: dict[Type, Type], values: Sequence[Term]) -> Pieces:
        if is_foreign := lemma.module != self.name:
            self.required.add(lemma.module)
        head = f"{lemma.module}." * is_foreign + lemma.name
        return [head + writer.inhabited(found.get(name, name) for name in lemma.types), *_spaced(values)]


class _Derivation:
    def __init__(self, module: Module, steps: Sequence[Step], laws: Mapping[str, Theorem]) -> None:
        self.module, self.steps, self.laws = module, steps, laws
        self.clauses = replay(steps)
        self.lemmas: dict[int, Lemma] = {}

    def lemma(self) -> Lemma:
        for root, inside in self._parts().items():
            if cited := self.steps[root].cited:
                self.lemmas[root] = self.module.proved(cited)
            else:
                self.lemmas[root] = self.module.fact(self.clauses[root], partial(self._part, root, inside))
        return self.lemmas[len(self.steps) - 1]

    def _parts(self) -> dict[int, list[int]]:
        """The steps that become lemmas, in order, each with the `resolve` steps that it alone uses."""
        last = len(self.steps) - 1
        users, parts = {last: {last}}, dict[int, list[int]]()
        for place in range(last, -1, -1):
            if place not in users:
                continue
            step, owners = self.steps[place], users[place]
            is_known = step.rule == "resolve" and self.clauses[place] in self.module.facts
            if place in owners or step.cited or is_known or (step.rule == "resolve" and len(owners) > 1):
                owners, parts[place] = {place}, []
            elif step.rule == "resolve":
                parts[min(owners)].insert(0, place)
            for premise in step.premises if step.rule in ("resolve", "substitute") and not is_known else ():
                users.setdefault(premise, set()).update(owners if step.rule == "resolve" else [premise])
        return dict(reversed(parts.items()))

    def _part(self, root: int, inside: Sequence[int], writer: Writer) -> Pieces:
        lets = [piece for place in inside for piece in (f"let s{place} := ", *self._proof(place, writer), " in\n")]
        return [*lets, *self._proof(root, writer)]

    def _proof(self, place: int, writer: Writer) -> Pieces:
        # Only a faulty kernel leaves a formula with no hypothesis, and then it is for Coq to say so.
        step, false = self.steps[place], defaultdict[Term, str](lambda: "no_such_hypothesis")
        false.update({literal: f"h{count}" for count, literal in enumerate(self.clauses[place])})
        pieces = [piece for literal, name in false.items() for piece in (f"fun {name} : ", negate(literal), " => ")]
        if step.rule != "resolve":
            return [*pieces, *self._refuted(place, false, writer)]
        for premise in step.premises:
            remaining = next((literal for literal in self.clauses[premise] if literal not in false), None)
            if remaining is None:
                break
            forced = ["fun k : ", negate(remaining), " => ", *self._refuted(premise, false | {remaining: "k"}, writer)]
            forced = forced if remaining.op == "not" else ["@NNPP ", remaining, " (", *forced, ")"]
            false[negate(remaining)] = name = f"g{premise}_{len(false)}"
            pieces += [f"let {name} := ", *forced, " in "]
        return [*pieces, *self._refuted(premise, false, writer)]

    def _refuted(self, place: int, false: Hypotheses, writer: Writer) -> Pieces:
        """`False`, from the step's clause and the negation of each of its formulas."""
        step, clause = self.steps[place], self.clauses[place]
        if lemma := self.lemmas.get(place):
            return self._instance(lemma, [], false, writer)
        if step.rule == "resolve":
            return [f"s{place}", *(f" {false[literal]}" for literal in clause)]
        if step.rule == "definition":  # Coq sees a defined constant as its body
            return [f"{false[clause[0]]} (@eq_refl {writer.type(step.terms[0].type)} ", step.terms[0], ")"]
        lemma, pairs = self._general(step, clause)
        return self._instance(lemma, pairs, false, writer)

    def _general(self, step: Step, clause: Clause) -> tuple[Lemma, list[tuple[Term, Term]]]:
        """The lemma of which the step is an instance, and values for its variables."""
        if step.rule == "substitute":
            return self.lemmas[step.premises[0]], [*zip(step.terms[::2], step.terms[1::2], strict=True)]
        if step.rule in SCHEMAS:
            schema, values = SCHEMAS[step.rule](step.terms, clause)
            lemma = self.module.schema(schema)
        else:
            lemma, values = self.module.law(step.rule, self.laws.get(step.rule)), step.terms
        return lemma, [*zip(lemma.variables, values, strict=True)]

    def _instance(self, lemma: Lemma, pairs: Sequence[tuple[Term, Term]], false: Hypotheses, writer: Writer) -> Pieces:
        found: dict[Type, Type] = {}
        for name, value in pairs:
            types.match(name.type, value.type, found)
        values = {terms.specialize(name, found): value for name, value in pairs}
        variables = [terms.specialize(name, found) for name in lemma.variables]
        pieces = self.module.applied(lemma, writer, found, [values.get(name, name) for name in variables])
        substitution = terms.substitution(values)
        for literal in (terms.specialize(literal, found) for literal in lemma.clause):
            proof, context = false[substitution(literal)], cancelling(negate(literal), values)
            pieces += [" (twice ", context, f" {proof})"] if context else [f" {proof}"]
        return pieces
