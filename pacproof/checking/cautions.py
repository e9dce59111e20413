"""Warnings: what is read as the manual says, but is seldom what its writer means. None changes a verdict."""

import re
from collections.abc import Iterator

from pacproof.checking.results import Caution
from pacproof.checking.wording import listed
from pacproof.kernel.terms import Term
from pacproof.language.mistakes import as_call
from pacproof.language.outline import Claim, Draw, Outline
from pacproof.language.spellings import LETTERS
from pacproof.language.transcripts import plain_spelling
from pacproof.logic.shapes import subterms

# After these, a formula runs on over an `implies` that follows it.
_LOOSE = {"forall", "exists", "implies", "iff", "->", "if"}
_FAMOUS = ("pi", "inf", "infinity", "ln", "log", "exp", "sqrt")


def cautions(outline: Outline) -> tuple[Caution, ...]:
    if outline.is_lone:
        return tuple(_on_names(outline))
    samples = [draw for draw in outline.draws if draw.sample.type.name == "sample"]
    return tuple(
        {caution.position: caution for draw in samples for caution in _on_every_sample(outline, draw)}.values()
    )


def _on_names(outline: Outline) -> Iterator[Caution]:
    """A lone claim declares nothing, so a slip of the pen is one more number."""
    for name in outline.fixed:
        uses = [claim for claim in (*outline.assumptions, outline.claim) if name in claim.formula.free]
        if uses and (meant := as_call(name.data)):
            yield Caution(uses[0].position, f"`{name.data}` is a name for any number here; did you mean {meant}?")
        elif uses and outline.read_as and _looks_like_product(name.data, outline):
            spaced = " ".join(name.data)
            yield Caution(uses[0].position, f"`{name.data}` is one name here; for a product write `{spaced}`.")
        elif outline.read_as and (end := re.search(r"_\d+(?=[A-Za-z])(.+)", name.data)) and _has(uses, end[0]):
            advice = f"for a product put a space before `{end[1]}`"
            yield Caution(uses[0].position, f"`{name.data}` is one name here; {advice}.")
        elif uses == [outline.claim] and name.data in _FAMOUS:
            yield Caution(uses[0].position, f"`{name.data}` is a name for any number here, and has no other meaning.")


def _has(claims: list[Claim], text: str) -> bool:
    return any(text in claim.text for claim in claims)


def _looks_like_product(word: str, outline: Outline) -> bool:
    r"""As the `em` of `\frac{em}{d}`, which is a product only where other factors stand side by side too."""
    letters = {"e", *(name.data for name in outline.fixed)}
    is_typed = any(
        re.search(rf"(?<![\w\\])(?<!(?:it|rm|xt)\{{){re.escape(word)}\b", c.text)
        for c in (*outline.assumptions, outline.claim)
    )
    return is_typed and word.isalpha() and 1 < len(word) < 4 and word not in LETTERS and not letters.isdisjoint(word)


def _on_every_sample(outline: Outline, draw: Draw) -> Iterator[Caution]:
    for claim in outline.assumptions:
        if parts := [part for part in _parts(claim.formula) if _constrains_the_fixed(part, draw.sample)]:
            names = [name.data for name in outline.fixed if any(name in part.free for part in parts)]
            message = (
                f"`{claim.text}` is assumed of every sample, however unlikely, so it constrains "
                f"{listed(names or ['the space'])}, fixed before the draw. To speak of the samples that meet it, "
                f"leave the assumption out and write `{_as_premise(claim, outline.claim, draw)}`."
            )
            yield Caution(claim.position, message)


def _parts(formula: Term) -> Iterator[Term]:
    """What is asserted: each conjunct, also under `forall`."""
    if formula.op in ("and", "forall", "lambda"):
        for arg in formula.args:
            yield from _parts(arg)
    else:
        yield formula


def _constrains_the_fixed(formula: Term, sample: Term) -> bool:
    """A fixed function of the sample, such as a learner, can meet an assumption anew for each sample."""
    if formula.op == "eq" and all(_head(side).op == "var" for side in formula.args):
        left, right = (sample in side.free for side in formula.args)
        if left != right:  # `h = A(S)` makes the learner ignore its sample
            return True
    reads = [part for part in subterms(formula) if sample in part.args and part.op != "length"]
    return bool(reads) and not any(_is_of_the_sample(part, sample) for part in subterms(formula))


def _head(term: Term) -> Term:
    while term.op == "app":
        term = term.args[0]
    return term


def _is_of_the_sample(term: Term, sample: Term) -> bool:
    """`A(S)` or `A(S inter c)`, but not `f(S[1])`: that is about f at every point."""
    if term.op != "app" or _head(term).op != "var":
        return False
    argument = term.args[1]
    return sample in argument.free and argument.type.name in ("sample", "fun") and argument.op != "at"


def _as_premise(assumption: Claim, claim: Claim, draw: Draw) -> str:
    premise = _bracketed(assumption.text, _LOOSE)
    if draw.sample not in claim.formula.free and any(part.op == "draws" for part in subterms(claim.formula)):
        return f"Pr({premise} implies ...)"
    return f"show {premise} implies {_bracketed(claim.text, {'iff'})}"


def _bracketed(text: str, signs: set[str]) -> str:
    return text if signs.isdisjoint(plain_spelling("", text).lower().split()) else f"({text})"
