"""The mark of one student on one problem.

No cache is used: evidence that one student's steps led to might settle another's step, which a search would not.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pacproof.certificates.format import MAX_BYTES
from pacproof.certificates.reading import read_fields
from pacproof.certificates.verifying import verify_bytes
from pacproof.checking.judging import Options
from pacproof.checking.library import Module
from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.evidence.proofs import accept_proof
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.evidence.tables import read_terms
from pacproof.files import read_at_most
from pacproof.grading.differences import difference
from pacproof.grading.homework import Homework
from pacproof.grading.results import WORDS, Mark
from pacproof.grading.sameness import is_same, line_by_line
from pacproof.grading.steps import has_steps, own_lemmas
from pacproof.grading.submissions import Answer, Submission
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term
from pacproof.language.outline import Outline
from pacproof.render import grades

_NO_STEPS = "It has no steps of its own: the search settles it alone."
_HIDDEN_STEPS = "A certificate shows no steps, and the search settles this problem alone."
_MOST_LETTERS, _MOST_HTML = 2_000, 1_000_000


class Judged(NamedTuple):
    mark: Mark
    html: Callable[[], str] = str


def _rank(judged: Judged) -> tuple[int, bool]:
    return WORDS.index(judged.mark.word), judged.mark.is_bare


def brief(text: str) -> str:
    return text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]} ..."


class Marking:
    """`unaided` has the word that the search gives each problem with no proof."""

    def __init__(self, homework: Homework, unaided: Mapping[str, str], submission: Submission, name: str) -> None:
        self._homework, self._submission, self._name, self._unaided = homework, submission, name, unaided[name]
        self._chosen = Judged(Mark("missing"))

    def marks(self, past_the_budget: str) -> Iterator[Mark]:
        """Each is the mark that stands if the work is stopped before the next. The best answer counts."""
        answers, found = self._submission.answers.get(self._name, []), list[Judged]()
        if not answers:
            yield Mark("missing")
            yield self._absent()
            return
        # A copy of the homework that lies beside an attempt is no second answer. Certificates go first, being quick.
        if any(answer.module and self._outline(answer.module).proof for answer in answers):
            answers = [answer for answer in answers if not answer.module or self._outline(answer.module).proof]
        for answer in sorted(answers, key=lambda answer: answer.module is not None):
            stopped = Judged(Mark("unproved", past_the_budget, str(answer.path)))
            yield min([*found, stopped], key=_rank).mark
            found.insert(0, self._judged(answer))
            if answer.module and _rank(found[0]) == (0, False):
                break
        self._chosen = min(found, key=_rank)
        mark = self._chosen.mark
        others = [f"{j.mark.file} is {j.mark.word}." for j in found if j.mark.word != mark.word]
        reason = " ".join([mark.reason, *(["Of other answers:", *others] if others else [])])
        yield mark._replace(reason=brief(reason.strip()))

    def html(self) -> str:
        """Of the answer that counted."""
        html = self._chosen.html()
        return html if len(html) <= _MOST_HTML else "<p>The proof is too long to show here.</p>"

    def _outline(self, module: Module) -> Outline:
        return module.entries[self._name].outline

    def _absent(self) -> Mark:
        if self._submission.faults:
            return Mark("unreadable", brief(self._submission.faults[0]))
        wanted = self._homework.statements[self._name]
        for outline in (entry.outline for module in self._submission.modules for entry in module.entries.values()):
            if is_same(statement(outline), wanted):
                return Mark("missing", brief(f"Its statement has the name {outline.name}, at {outline.position}."))
        return Mark("missing")

    def _judged(self, answer: Answer) -> Judged:
        try:
            mark, html = self._proof(answer.module) if answer.module else self._certificate(answer)
        except (InputError, TooLarge) as error:
            mark, html = Mark("unreadable", str(error)), str
        except RecursionError:
            mark, html = Mark("unreadable", "It is nested too deeply."), str
        return Judged(mark._replace(file=str(answer.path)), html)

    def _change(self, stated: Term, outline: Outline | None) -> Mark | None:
        wanted, problem = self._homework.statements[self._name], self._homework.outlines[self._name]
        if is_same(stated, wanted) or is_same(line_by_line(outline) if outline else stated, line_by_line(problem)):
            return None
        lines = difference(stated, outline, wanted, problem)
        return Mark("changed", "This is not the statement that was set.", difference=lines)

    def _proved(self, breach: str, lack: str) -> Mark:
        if breach:
            return Mark("forbidden", breach)
        return Mark("bare" if lack and self._homework.terms.require_steps else "proved", lack, is_bare=bool(lack))

    def _proof(self, module: Module) -> Judged:
        outline = self._outline(module)
        if change := self._change(stated := statement(outline), outline):
            return Judged(change, partial(grades.unchecked_html, outline))
        is_as_set = stated is self._homework.statements[self._name] and not (outline.proof or module.marked)
        if is_as_set and self._unaided == "unproved":  # that search is long, and has been made
            return Judged(Mark("unproved", "It has no proof."), partial(grades.unchecked_html, outline))
        result = module.entries[self._name].check(Options())
        lemmas = own_lemmas(result, reached := self._reached(module), self._homework.statements)
        html = partial(grades.checked_html, [*lemmas, result])
        if result.theorem is None:
            return Judged(Mark(result.verdict.value, result.reason), html)
        is_blank = not (lemmas or (outline.proof and (outline.proof.steps or outline.proof.cases)))
        is_idle = is_blank or self._unaided in ("proved", "forbidden")  # an import may have brought rules
        is_bare = is_idle and not any(has_steps(proof) for proof in (result, *lemmas) if proof.theorem)
        ban, own = self._homework.ban, {name for other in reached for name in other.entries}
        breach = ban.breach(result.theorem, is_certificate=False) or ban.citation([result, *lemmas], own)
        return Judged(self._proved(breach, _NO_STEPS * is_bare), html)

    def _reached(self, module: Module) -> list[Module]:
        """It, and the student's files that it imports."""
        found = [module]
        for importer in found:
            own = [other for other in importer.imports.values() if other in self._submission.modules]
            found += [other for other in own if other not in found]
        return found[::-1]

    def _certificate(self, answer: Answer) -> Judged:
        verified = verify_bytes(data := read_at_most(answer.path, MAX_BYTES))
        if not verified.ok:
            return Judged(Mark("unproved", f"The certificate is rejected: {verified.reason}."))
        fields, ban, html = read_fields(data), self._homework.ban, partial(grades.certificate_html, verified)
        terms = read_terms(fields)
        if change := self._change(unfolded(terms[fields["statement"]]), None):
            return Judged(change, html)
        if verified.verdict == "refuted":
            return Judged(Mark("refuted", "The certificate holds a counterexample."), html)
        breach = "" if ban.is_empty else ban.breach(accept_proof(fields, terms, proof_of_lemma), is_certificate=True)
        return Judged(self._proved(breach, _HIDDEN_STEPS * (self._unaided == "proved")), html)
