"""Slightly changed copies of the library's theorems.

    python -m tests.checking.mutants [N]

tries N mutants of every theorem (default 3), and exits with 1 if a false one is proved.
"""

import random
import re
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pacproof.checking import statements
from pacproof.checking.judging import NO_HINTS, Options
from pacproof.checking.library import PRELUDE, Loader
from pacproof.checking.scope import Scope
from pacproof.checking.sources import proof_files
from pacproof.checking.walking import Abandoned, Walk
from pacproof.errors import InputError
from pacproof.language.imports import LIBRARY
from pacproof.language.reading import read_text
from pacproof.refute.search import find_counterexample
from pacproof.search.context import Memory
from pacproof.search.effort import Effort
from pacproof.search.prover import prove
from tests.shortcuts import prove_theorem

NUMBER = r"(?<![\w.\[])(?<!real\^)\d+(?![\w.])"
FLIPPED = {"<=": ">=", ">=": "<=", "<": ">", ">": "<"}
# Each kind of slip: what it looks for, and what it puts there.
SLIPS = {
    "constant up": (NUMBER, lambda found: str(int(found[0]) + 1)),
    "constant down": (NUMBER, lambda found: f"({found[0]} - 1/2)"),
    "flipped": (r"(?<!-)[<>]=?", lambda found: FLIPPED[found[0]]),
    "made strict": (r"[<>]=", lambda found: found[0][0]),
    "made unequal": (r"(?<= )=(?= )", lambda _: "!="),
    "assumption dropped": (r"(?m)^ *assume .*\n", lambda _: ""),
    "part left out": (
        r" (and|or) (?:(?! and | or | implies )[^(){}\n]|\([^()\n]*\))+(?= and | or |\n|\)|\})",
        lambda _: "",
    ),
    "region from the sample": (
        r"\b(\w+) misses (\w+)\b(?!\()",
        lambda found: f"{found[1]} misses ({found[2]} minus {found[1]})",
    ),
}


class Subject(NamedTuple):
    """A theorem of the library, and the imports and definitions before it."""

    entry: object
    before: str
    text: str

    def read(self, text):
        outline = self.entry.outline
        return read_text(self.before + text, outline.position.file).theorems[-1]


@cache
def subjects():
    """Every theorem that is expected to be proved, by file and name."""
    loader, found = Loader(), {}
    for path in proof_files(LIBRARY):
        lines = re.sub("#.*", "", path.read_text(encoding="utf-8")).splitlines(keepends=True)
        starts = [n for n, line in enumerate(lines) if re.match(r"(theorem|lemma|define|import)\b", line)]
        for name, entry in loader.open(path).entries.items():
            first = entry.outline.position.line - 1
            end = next((start for start in starts if start > first), len(lines))
            if entry.outline.expected == "proved":
                before = re.sub(r"(?ms)^(theorem|lemma)\b.*?(?=^define|^import|\Z)", "", "".join(lines[:first]))
                found[f"{path.stem}.{name}"] = Subject(entry, before, "".join(lines[first:end]))
    return found


def mutated_texts(text):
    """A slip in the statement: at one place, and at every place with the same words, so that the proof follows suit."""
    header = re.split(r"(?m)^proof\b", text)[0]
    for kind, (pattern, change) in SLIPS.items():
        for found in re.finditer(pattern, header):
            yield kind, text[: found.start()] + change(found) + text[found.end() :]
            yield (
                kind,
                re.sub(pattern, lambda m, found=found, change=change: change(m) if m[0] == found[0] else m[0], text),
            )


def mutants(name, seed):
    """The readable mutants of a theorem, in an order that depends on the seed alone."""
    subject = subjects()[name]
    texts = sorted(set(mutated_texts(subject.text)))
    random.Random(f"{seed} {name}").shuffle(texts)
    for kind, text in texts:
        try:
            yield kind, text, subject.read(text)
        except InputError:
            continue


def with_claim_turned(subject):
    """The theorem with the last comparison of its claim turned round, or else with its last part denied."""
    header, claim, proof = re.fullmatch(r"(?ms)(.*?\bshow\b)(.*?)(^(?:  rule|proof)\b.*)?", subject.text).groups("")
    claims = [
        claim[: found.start()] + change(found) + claim[found.end() :]
        for pattern, change in (SLIPS["flipped"], SLIPS["made unequal"])
        for found in re.finditer(rf"{pattern}(?=[^<>=]*\Z)", claim)
    ]
    parts = [found.end() for found in re.finditer(r"^|\b(implies|iff)\b|:", claim)]
    claims += [f"{claim[:start]} not ({claim[start:]})\n" for start in reversed(parts)]
    for turned in claims:
        with suppress(InputError):
            return subject.read(header + turned + proof)
    return subject.read(header + claims[-1])  # the proof takes apart a definition, which a denial leaves closed


def is_proved(name, outline):
    return prove_theorem(outline, subjects()[name].entry.citable) is not None


class Granting(Walk):
    """Takes for granted every step but those that reach the theorem's claim."""

    def _resolve(self, hints, scope):
        return NO_HINTS

    def _lemma(self, claim, block, scope, hints):
        return scope.admit(claim.formula, claim.position.line)

    def step(self, kind, claim, scope, hints=NO_HINTS):
        if kind in ("show", "qed", "end") and not prove(
            claim.formula, scope.likely(claim.formula, ()), effort=Effort.QUICK
        ):
            raise Abandoned
        return scope.admit(claim.formula, claim.position.line)

    def record(self, step):
        pass


def follows_from_its_steps(outline):
    """Whether a short search gets from the steps to the claim. This spares proving again what the library proves."""
    scope, walk = Scope(outline, Memory(PRELUDE)), Granting({}, Options(diagnose=False))
    for formula in [*statements.hypotheses(outline), *(draw.guard for draw in outline.draws)]:
        scope.assume(formula)
    try:
        if outline.proof:
            walk.block(outline.proof, outline.claim, scope, "qed")
        else:
            walk.step("show", outline.claim, scope)
    except (Abandoned, InputError):
        return False
    return True


def is_false(outline):
    """By the exact evaluator, which shares nothing with the proof search."""
    goal, hypotheses = statements.conclusion(outline), statements.hypotheses(outline)
    return find_counterexample(goal, hypotheses, fixed=outline.fixed).counterexample is not None


def main(count):
    tally = Counter()
    for name in subjects():
        for (kind, text, outline), _ in zip(mutants(name, seed=0), range(count), strict=False):
            outcome = (
                "proved" if is_proved(name, outline) else "not proved",
                "false" if is_false(outline) else "not refuted",
            )
            tally[outcome] += 1
            print(name, kind, *outcome, sep=", ", flush=True)
            if outcome == ("proved", "false"):
                print(text)
    print(*(f"{number} {proved} and {false}" for (proved, false), number in sorted(tally.items())), sep="\n")
    return int(tally["proved", "false"] > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3))
