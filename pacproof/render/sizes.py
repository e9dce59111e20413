"""Sample sizes and derivations as the output of a notebook's cell."""

from html import escape

from pacproof.bounds import wording
from pacproof.bounds.derivation import Derivation
from pacproof.bounds.families import FAMILIES
from pacproof.bounds.reading import write_number
from pacproof.bounds.sizes import SampleSize
from pacproof.bounds.theorems import TheoremSize
from pacproof.errors import InputError
from pacproof.language.parsing import parse
from pacproof.language.syntax import Source
from pacproof.render.mathml import typeset
from pacproof.render.pages import notebook_cell


def _formula(text: str) -> str:
    try:
        return typeset(parse(Source("<formula>", text), "claims"))
    except InputError:  # it is past a limit of the language
        return f"<code>{escape(text)}</code>"


def sample_size_html(size: SampleSize) -> str | None:
    name, values = size.solved_for, wording.values_of(size)
    return notebook_cell(
        "size.html",
        formula=_formula,
        title=f"{size.family} with {wording.settings(values, name)}",
        answer=f"{name} = {write_number(values[name])}",
        extreme=wording.extreme_of(size),
        size=size,
        rests_on=", ".join(size.rests_on),
        remaining=(),
        claim=None,
        remarks=wording.remarks(FAMILIES[size.family]),
    )


def theorem_size_html(size: TheoremSize) -> str | None:
    if size.value is None:
        return f"<p>{escape(f'{size.name} is {size.verdict}, so it certifies no size. {size.reason}')}</p>"
    return notebook_cell(
        "size.html",
        formula=_formula,
        title=f"{size.name} with {wording.settings(size.values, size.solved_for)}",
        answer=f"{size.solved_for} = {write_number(size.value)}",
        extreme=wording.boldest(size.solved_for, size.value, size.is_least),
        size=size,
        rests_on=f"{size.name}, proved",
        remaining=size.remaining,
        claim=size.claim,
        remarks=(),
    )


def derivation_html(result: Derivation) -> str | None:
    return notebook_cell("derivation.html", result=result, formula=_formula, converse=wording.converse)
