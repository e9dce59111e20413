"""A derivation as a LaTeX document: what is assumed, each step with its reason, and what was proved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from pacproof.bounds.derivation import Derivation, Step
from pacproof.checking.results import Verdict
from pacproof.errors import InputError
from pacproof.language.spellings import LETTERS
from pacproof.language.typesetting import as_latex
from pacproof.render.latex import LIST, document, escaped

_UNBROKEN = 90  # letters of a reason that surely fit on a line


def derivation_latex(result: Derivation, assumptions: Sequence[str], integers: Sequence[str]) -> str:
    """The assumptions are in plain spelling."""
    given = [*map(_inline, assumptions), *(_inline(f"{name} in int") for name in integers)]
    return document([rf"\noindent Assume {', '.join(given)}."] * bool(given) + list(_paragraphs(result)))


def _inline(formula: str) -> str:
    return f"${as_latex(formula, wraps=True)}$"


def _paragraphs(result: Derivation) -> Iterator[str]:
    if result.solution is None or result.verdict != Verdict.PROVED:
        yield rf"\noindent\textbf{{{result.verdict.capitalize()}.}} {escaped(result.reason)}"
    else:
        yield from _sufficient(result, r"\noindent To solve the inequality, we go through these steps:")
    if result.simpler and result.simpler.verdict == Verdict.PROVED:
        yield from _sufficient(result.simpler, r"\medskip\noindent For a simpler bound:")
    for follows in result.consequences:
        yield "\n".join([r"\medskip\noindent The other way round:", *_steps(follows.steps)])
        answer = _answer(follows.solution, follows.about)
        yield rf"\noindent So{_provided(follows.provided)} every solution has {answer}"
    if (order := result.order) and order.claim:
        yield rf"\medskip\noindent The bound is of the order {_inline(order.form)}: {_inline(order.claim)}."
    elif order:
        yield rf"\medskip\noindent The order {_inline(order.form)} is {order.verdict}. {escaped(order.reason)}"


def _sufficient(result: Derivation, lead: str) -> Iterator[str]:
    yield "\n".join([lead, *_steps(result.steps)])
    start, is_exact = rf"\noindent So{_provided(result.provided)}", result.converse == Verdict.PROVED
    if result.solutions in ("none", "all"):
        yield f"{start} the inequality {'has no solution' if result.solutions == 'none' else 'always holds'}."
    else:
        answer = _answer(result.solution or "", result.about)
        yield f"{start} the inequality holds if{' and only if' * is_exact} {answer}"


def _provided(conditions: Sequence[str]) -> str:
    return f", provided {' and '.join(map(_inline, conditions))}," if conditions else ""


def _answer(solution: str, about: str | None) -> str:
    decimals = [rf"That is about {_inline(about)}."] if about else []
    return "\n".join(["", LIST, rf"\item $\displaystyle {as_latex(solution, wraps=True)}$.", r"\end{list}", *decimals])


def _steps(steps: Sequence[Step]) -> Iterator[str]:
    yield LIST
    for step in steps:
        box = r"\mbox" * (len(step.reason) < _UNBROKEN)
        reason = rf"\penalty0\hbox{{}}\nobreak\hfill\quad{box}{{\small ({_with_formulas(step.reason)})}}"
        yield rf"\item $\displaystyle {as_latex(step.text, wraps=True)}$\hfill{reason}"
    yield r"\end{list}"


def _with_formulas(reason: str) -> str:
    """Such as "divide by -2*t^2"."""
    words, parts = reason.split(), []

    def is_prose(place: int) -> bool:
        word = words[place].rstrip(",")
        is_article = word == "a" and place + 1 < len(words) and words[place + 1].isalpha()
        return is_article or (word.isalpha() and word not in LETTERS)

    for prose, places in groupby(range(len(words)), is_prose):
        text = " ".join(words[place] for place in places)
        parts.append(escaped(text))
        with suppress(InputError):
            parts[-1] = parts[-1] if prose else _inline(text.rstrip(",")) + "," * text.endswith(",")
    return " ".join(parts)
