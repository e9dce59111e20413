"""Reads one theorem, with its proof, into an outline."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from itertools import chain, count

from pacproof.errors import InputError
from pacproof.kernel import types
from pacproof.kernel.terms import TRUE, Term, make, variable
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets
from pacproof.language.binders import Bound, as_point, as_witness, bind, binders, infer
from pacproof.language.claims import links_inside, read_chain, read_list, read_one
from pacproof.language.definitions import check_unused, definition
from pacproof.language.dimensions import has_shape
from pacproof.language.formulas import read_term
from pacproof.language.limits import MAX_DIMENSION, MAX_NAMES
from pacproof.language.marks import read_mark
from pacproof.language.mistakes import suggestion
from pacproof.language.outline import Block, Case, Claim, Draw, Have, Hint, Obtain, Outline, Take
from pacproof.language.probability import possible, read_draw
from pacproof.language.scope import Binder, Definition, Scope, Setting
from pacproof.language.syntax import Node
from pacproof.language.vectors import require_one_dimension
from pacproof.language.witnesses import read_witnesses

VERDICTS = ("proved", "refuted", "unproved", "undefined", "vacuous")


def read_theorem(node: Node, definitions: Mapping[str, Definition], scopes: dict[Node, Scope] | None = None) -> Outline:
    """`scopes` gets the scope of each `have`, for `read_have`."""

    def read(choice: tuple[Term, ...]) -> Outline:
        outline = _Reader(choice[0], definitions, scopes=scopes).theorem(node)
        return replace(outline, folded=partial(_folded, node, choice[0], definitions)) if definitions else outline

    return infer([_spaces(node, definitions)], read)


def read_have(node: Node, scope: Scope) -> Have:
    """A step with no proof of its own, where another has stood."""
    reader = _Reader(scope.setting.points, {})
    reader.scope = scope
    return reader._have(node)


def _folded(theorem: Node, space: Term, definitions: Mapping[str, Definition]) -> Outline:
    header = replace(theorem, parts=tuple(part for part in theorem.parts if part.kind != "proof"))
    return _Reader(space, definitions, folds=True).theorem(header)


def _spaces(theorem: Node, definitions: Mapping[str, Definition]) -> list[Term]:
    """The sets that the theorem's points may be. A `set` may be fixed before the distribution that tells."""
    declarations = [node for header in theorem.parts if header.kind == "fix" for node in header.parts[0].parts]
    lets = {header.parts[0].word for header in theorem.parts if header.kind == "let"}
    for node in (node for declaration in declarations for type_ in declaration.parts[1:] for node in type_.walk()):
        if node.kind == "of" and node.parts[0].word.lower() == "distribution":
            ahead = Scope(Setting(read_term, sets.everything(types.POINT), undeclared={}), definitions)
            with suppress(InputError):
                points = ahead.domain(node.parts[1])
                shape = ahead.setting.dimensions.of(points)
                space = sets.where(sets.member_type(points), partial(has_shape, shape=shape))
                if not any(name.data in lets for name in space.free):
                    return [space]
        if node.kind == "NAME" and node.word.lower() == "distribution":
            return [sets.everything(types.POINT)]
    axes = [node.parts[1].word for node in theorem.walk() if node.kind == "index"]
    highest = max((int(axis) for axis in axes if axis.isdigit()), default=1)
    return [sets.everything(types.POINT), sets.everything(types.euclidean(min(max(highest, 1), MAX_DIMENSION)))]


def _leading_types(goal: Term) -> list[Type]:
    """The types of the names that `take any` can take from this goal."""
    found = []
    while goal.op == "implies" or (goal.op == "forall" and goal.args[0].op == "lambda"):
        if goal.op == "forall":
            found.append(goal.args[0].data)
        goal = goal.args[1] if goal.op == "implies" else goal.args[0].args[0]
    return found


def _at(goal: Term, name: Term) -> Term:
    """What the goal's first `forall` says of the name."""
    while goal.op == "implies":
        goal = goal.args[1]
    return make("app", goal.args[0], name)


def _as_in_goal(goal: Term, names: Sequence[Binder], name: Term, scope: Scope) -> Term:
    """A name that is taken with no set has the dimensions that the goal gives it."""
    for binder, type_ in zip(names, _leading_types(goal), strict=False):
        taken = scope.names[binder.name.word]
        if not isinstance(taken, Term) or taken.type != type_:
            break
        goal = _at(goal, taken)
        if taken is name:
            guard = goal.args[0] if goal.op == "implies" else TRUE
            scope.setting.dimensions.declare(name, guard)
            return guard if guard is has_shape(name, scope.setting.dimensions.of(name)) else TRUE
    return TRUE


def _not_nat(domain: Node | None) -> bool:
    return domain is not None and domain.word.lower() != "nat"


def _label(node: Node) -> str | None:
    label = node.part("label")
    return label.parts[0].word if label else None


def _formulas(node: Node) -> list[Node]:
    return [part for part in node.parts if part.kind not in ("label", "hints", "proof", "declarations")]


class _Reader:
    def __init__(
        self,
        space: Term,
        definitions: Mapping[str, Definition],
        folds: bool = False,
        scopes: dict[Node, Scope] | None = None,
    ) -> None:
        self.scopes = {} if scopes is None else scopes
        self.scope = Scope(Setting(read_term, space, folds=folds), definitions)
        self.library = definitions
        self.taken: set[str] = set()
        self.lets: list[Definition] = []
        self.names: dict[Term, str] = {}

    def theorem(self, node: Node) -> Outline:
        fixed: list[Term] = []
        ranges: list[Claim] = []
        assumptions: list[Claim] = []
        for header in node.parts:
            if header.kind == "fix":
                for binder in binders(header.parts[0].parts):
                    name, guard = self._fix(binder)
                    fixed.append(name)
                    # What the types say is known from the start, but a set of the user's may need the assumptions.
                    said = ranges if guard.free <= {name} and binder.domain else assumptions
                    said.append(self._membership(binder, guard))
            elif header.kind == "draw":
                for place, part in enumerate(header.parts):
                    self._draw(part, part if place else header)
            elif header.kind == "let":
                self._let(header)
            elif header.kind == "assume":
                assumptions.extend(self._assumptions(header))
            elif header.kind == "show":
                shown = read_one(header.parts[0], self.scope)
        require_one_dimension(self.scope)
        marks = tuple(read_mark(part, shown.formula, self.scope) for part in node.parts if part.kind == "rule")
        proof = node.part("proof")
        block = self._block(proof.parts, proof, shown.formula) if proof else None
        for defined in self.lets:
            check_unused(defined, self.scope)
        expansions = self.scope.setting.expansions.items()
        functions = [(key[0], *found) for key, found in expansions if isinstance(key, tuple) and key[0] in self.lets]
        return Outline(
            name=node.parts[0].word,
            position=node.position,
            fixed=tuple(fixed),
            declared=tuple(part for claim in ranges for part in sets.and_operands(claim.formula)),
            draws=self.scope.draws,
            assumptions=tuple(assumptions),
            claim=shown,
            expected=self._expected(node.part("expect")),
            proof=block,
            names=self.names,
            syntax=node,
            ranges=tuple(ranges),
            marks=marks,
            functions=tuple((defined.name.word, names, body) for defined, names, body in functions),
            parameters={
                name: binder.name.word
                for defined, names, _ in functions
                for name, binder in zip(names, defined.parameters, strict=True)
            },
        )

    @staticmethod
    def _expected(node: Node | None) -> str:
        word = node.parts[0].word.lower() if node else "proved"
        if node and word not in VERDICTS:
            advice = suggestion(word, VERDICTS) or f"; the verdicts are {', '.join(VERDICTS)}"
            raise node.parts[0].error(f"{node.parts[0].quoted} is no verdict{advice}")
        return word

    def _require_new(self, name: Node) -> None:
        if self.scope.names.get(name.word) is not self.library.get(name.word):
            raise name.error(f"{name.quoted} is already in scope: choose another name")
        if len(self.scope.names) >= MAX_NAMES:
            raise name.error(f"there are more than {MAX_NAMES:,} names in scope, which is the limit")

    def _unused(self, word: str) -> str:
        """A name that another block has used gets a prime, so that the two are never confused."""
        spellings = chain([word, f"{word}'"], (f"{word}'{number}" for number in count(2)))
        self.taken.add(unused := next(spelling for spelling in spellings if spelling not in self.taken))
        return unused

    def _introduce(
        self,
        names: Sequence[Binder],
        condition: Node | None,
        options: Sequence[Sequence[Type]] | None = None,
        bare: Callable[[Term, Scope], Term] = as_point,
    ) -> tuple[list[Bound], Term]:
        """Bring new variables into scope, and read what is said of them."""
        for place, binder in enumerate(names):
            self._require_new(binder.name)
            if any(binder.name.word == earlier.name.word for earlier in names[:place]):
                raise binder.name.error(f"{binder.name.quoted} is named twice")
        words = {binder.name: self._unused(binder.name.word) for binder in names}
        found, formula, self.scope = bind(
            names,
            self.scope,
            lambda found, inside: (found, inside.formula(condition) if condition else TRUE, inside),
            options,
            lambda name, type_: variable(words[name], type_),
            bare,
        )
        return found, formula

    @staticmethod
    def _membership(binder: Binder, guard: Term) -> Claim:
        text = binder.name.text
        if binder.domain:
            text += f" in {binder.domain.text}"
        elif comparison := binder.comparison:
            text += f" {comparison.source.excerpt(comparison.parts[1].start, comparison.end)}"
        return Claim(guard, binder.name.position, text)

    def _fix(self, binder: Binder) -> Bound:
        if not (binder.domain or binder.comparison):
            raise binder.name.error(f"{binder.name.quoted} needs a type, as in `fix {binder.name.text} : real`")
        (bound,), _ = self._introduce([binder], None)
        if self._mentions_a_draw(bound.guard):
            raise binder.name.error(
                f"{binder.name.quoted} is fixed before the sample is drawn, so it cannot depend on it"
            )
        self.scope.setting.dimensions.said[bound.variable] = bound.guard
        return bound

    def _mentions_a_draw(self, term: Term) -> bool:
        return any(draw.sample in term.free for draw in self.scope.draws)

    def _draw(self, node: Node, place: Node) -> None:
        name, law = read_draw(node, self.scope)
        if self._mentions_a_draw(law):
            raise node.parts[2].error(
                "draws are independent, so a law may not mention one; nest `E[x ~ ...](...)` instead"
            )
        self._require_new(name)
        sample = variable(name.word, law.type.args[0])
        dimensions = self.scope.setting.dimensions
        dimensions.note(sample, dimensions.declared(law))
        dimensions.declare(sample, guard := possible(law, sample, self.scope))
        draw = Draw(sample, law, guard, place.position, node.text)
        self.taken.add(name.word)
        self.scope = replace(self.scope.bind(name.word, sample), draws=(*self.scope.draws, draw))

    def _let(self, node: Node) -> None:
        name = node.parts[0]
        self._require_new(name)
        defined = definition(node, self.scope.names, self.scope.draws)
        if defined.parameters:
            self.lets.append(defined)
            self.scope = self.scope.bind(name.word, defined)
            return
        value = self.scope.term(defined.body)
        if value.args:
            self.names.setdefault(value, name.word)
        self.scope = self.scope.bind(name.word, value)

    def _claims(self, node: Node) -> list[Claim]:
        return read_list(_formulas(node), self.scope, _label(node))

    def _assumptions(self, node: Node) -> list[Claim]:
        """What is assumed of every value of a draw may show that a mean after the next `and` is defined.

        A theorem with one plain sample keeps the conjunction whole, as its stored certificates have it.
        """
        claims, draws = self._claims(node), self.scope.draws
        if _label(node) or [(draw.law.op, draw.guard.op) for draw in draws] in ([], [("draws", "eq")]):
            return claims
        return [
            part
            for written, claim in zip(_formulas(node), claims, strict=True)
            for part in (
                [read_one(conjunct, self.scope) for conjunct in written.parts]
                if written.kind == "conjunction" and self._mentions_a_draw(claim.formula)
                else [claim]
            )
        ]

    def _block(self, nodes: Sequence[Node], whole: Node, goal: Term) -> Block:
        outside = self.scope
        steps: list[Have | Obtain | Take] = []
        cases = []
        for node in nodes:
            if node.kind == "let":
                self._let(node)
            elif node.kind == "have":
                self.scopes[node] = self.scope
                steps.append(self._have(node))
            elif node.kind == "obtain":
                steps.append(self._obtain(node))
            elif node.kind == "case":
                cases.append(Case(read_one(node.parts[0], self.scope), self._block(node.parts[1:], node, goal)))
            else:
                steps.append(taken := self._take(node, goal))
                goal = reduce(_at, taken.names, goal)
        self.scope = outside
        return Block(tuple(steps), tuple(cases), whole.source.position(whole.end - len("qed")))

    def _have(self, node: Node) -> Have:
        (formula,), label, proof = _formulas(node), _label(node), node.part("proof")
        shown = [read_one(formula, self.scope, label)] if proof else read_chain(formula, self.scope, label)
        is_plain = not proof and not any(part.kind == "witnesses" for part in node.walk())
        if is_plain and (inner := links_inside(formula, shown[0])):
            return Have(tuple(inner), self._hints(node), whole=shown[0])
        block = self._block(proof.parts, proof, shown[0].formula) if proof else None
        return Have(tuple(shown), self._hints(node, None if proof else shown[0].formula), block)

    def _obtain(self, node: Node) -> Obtain:
        (formula,), hints = _formulas(node), self._hints(node)
        found, condition = self._introduce(binders(node.parts[0].parts), formula, bare=as_witness)
        said = sets.both(*(guard for _, guard in found), condition)
        text = node.source.excerpt(node.start, formula.end)
        return Obtain(tuple(name for name, _ in found), Claim(said, node.position, text, _label(node)), hints)

    def _take(self, node: Node, goal: Term) -> Take:
        if node.kind == "suppose":
            return Take((), tuple(self._claims(node)), node.position)
        induction, open_types = "induction" in node.word, _leading_types(goal)
        names = binders(node.parts if node.kind == "induction" else node.parts[0].parts)
        if induction and (len(node.parts) > 1 or len(names) > 1 or names[0].comparison or _not_nat(names[0].domain)):
            raise node.error("induction takes one natural number: write `induction on n`, and `suppose` the rest")
        if len(names) > len(open_types):
            extra = names[len(open_types)].name
            raise extra.error(f"the goal has no `forall` left for {extra.quoted}")
        condition = node.parts[1] if len(node.parts) > 1 else None
        options = [[type_] for type_ in open_types[: len(names)]]
        found, formula = self._introduce(names, condition, options, partial(_as_in_goal, goal, names))
        for binder, (name, _), type_ in zip(names, found, open_types, strict=False):
            self.scope.fitted(name, REAL if induction else type_, binder.name)
        if induction:
            natural = sets.has(sets.NATURALS, found[0].variable)
            supposed = [Claim(natural, node.position, f"{names[0].name.text} in nat")]
        else:
            supposed = [
                self._membership(b, guard) for b, (_, guard) in zip(names, found, strict=True) if guard is not TRUE
            ]
            supposed += [Claim(formula, condition.position, condition.text)] if condition else []
        return Take(tuple(name for name, _ in found), tuple(supposed), node.position, induction)

    def _hints(self, step: Node, goal: Term | None = None) -> tuple[Hint, ...]:
        hints, found = step.part("hints"), []
        for hint in hints.parts if hints else ():
            if hint.kind == "witnesses":
                found += read_witnesses(hint, goal, self.scope)
                continue
            name, *given = hint.parts
            values: dict[str, Term] = {}
            for value in given:
                if value.parts[0].word in values:
                    raise value.error(f"{value.parts[0].quoted} is given two values")
                values[value.parts[0].word] = self.scope.term(value.parts[1])
            found.append(Hint(name.word, name.position, values))
        return tuple(found)
