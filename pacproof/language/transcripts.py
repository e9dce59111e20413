"""The plain tokens of a text: which of its formulas are LaTeX, what is known of their names, and what is in doubt."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from pacproof.errors import InputError
from pacproof.language.brackets import Item, flat, grouped
from pacproof.language.doubts import Doubt, Reading
from pacproof.language.latex import transcribed
from pacproof.language.lists import said_of_each
from pacproof.language.mistakes import Unclear, unknown_sign
from pacproof.language.names import STATEMENT_WORDS, Names, declared_numbers, greek_factors, introduced
from pacproof.language.syntax import Node, Source
from pacproof.language.tokens import LATEX, scan

MAX_TOLD = 20
# A plain formula may have these forms of print.
_BORROWED = re.compile(r"√|(?:\*\*|sqrt|ln|exp|log[0-9₂]*|min|max)\s*\{")
Statement = list[Item]


def has_latex(source: Source) -> bool:
    return bool(LATEX.search(source.excerpt(0, len(source.text))))


def tokens(source: Source, is_document: bool = False) -> list[Node]:
    found = scan(source)
    items = grouped(found)
    if not (LATEX.search(source.text) or _BORROWED.search(source.text)):
        return _plain(found)
    plain, doubts = list[Node](), list[Doubt]()
    for statement, text, reading in _statements(source, items, is_document):
        is_plain = not (reading.is_latex or _BORROWED.search(text))
        plain += _plain(list(flat(statement))) if is_plain else transcribed(reading, statement)
        doubts += reading.doubts
    if doubts:
        raise _refusal(doubts)
    return plain


def plain_spelling(name: str, text: str) -> str:
    """The tokens of an option's value, with a space between them: `2⁶⁴` is `2 ^ 64`."""
    return " ".join(token.word for token in tokens(Source(name, text)))


def _plain(found: list[Node]) -> list[Node]:
    for token in found:
        if token.kind == "command":
            raise token.error(unknown_sign(token.word))
        if token.kind == "NAME" and token.end - token.start != len(token.word) and len(greek_factors(token)) > 1:
            advice = f"put `*` between factors, or write `{token.word}` for one name"
            raise Unclear(f"{token.quoted} is ambiguous: {advice}", token.position)
    return found


def _statements(source: Source, items: list[Item], is_document: bool) -> Iterator[tuple[Statement, str, Reading]]:
    """Each statement with its text, and how to read it. A theorem's names are known in all its statements."""
    theorems: list[list[Statement]] = [[[]]]
    starts = [0]
    for item in items:
        is_keyword = isinstance(item, Node) and item.word.lower() in STATEMENT_WORDS and "\\" not in item.text
        if is_document and is_keyword and theorems[-1][-1]:
            theorems += [[]] * (item.word.lower() in ("theorem", "lemma", "define"))
            theorems[-1].append([])
            starts.append(next(flat([item])).start)
        theorems[-1][-1].append(item)
    texts = (source.excerpt(*ends) for ends in zip(starts, [*starts[1:], len(source.text)], strict=True))
    listed = [[(statement, next(texts)) for statement in theorem if statement] for theorem in theorems]
    typed = (statement for theorem in listed for statement, text in theorem if not LATEX.search(text))
    whole = frozenset(introduced(list(flat(items))) | {token.word for statement in typed for token in flat(statement)})
    imports = any(item.word.lower() == "import" for item in items)
    for theorem in listed:
        names = Names(declared_numbers([statement for statement, _ in theorem]) if is_document else frozenset(), whole)
        for statement, text in theorem:
            splits = is_latex = bool(LATEX.search(text))
            if is_latex and imports:  # an imported name may look like a product
                transcribed(trial := Reading(names, is_latex), statement)
                splits = trial.is_print
            yield statement, text, Reading(names, is_latex, splits)


def as_typed(sources: Sequence[Source]) -> list[list[Node]] | None:
    """The tokens of a lone claim and its assumptions, unless one of them has a form that only print has."""
    readings = [Reading(Names(), is_latex=True) for _ in sources]
    found = [transcribed(reading, grouped(scan(source))) for reading, source in zip(readings, sources, strict=True)]
    return None if any(reading.is_print or reading.doubts for reading in readings) else found


def as_printed(sources: Sequence[Source], integers: Collection[str]) -> list[list[Node]]:
    """Their tokens where letters side by side are a product, but for the names that a plain formula has."""
    scanned = [scan(source) for source in sources]
    whole = set(integers)
    for source, found in zip(sources, scanned, strict=True):
        if not has_latex(source) and as_typed([source]):
            whole.update(token.word for token in found if len(token.word) > 1)
    letters = frozenset(token.word for found in scanned for token in found if token.kind == "NAME")
    names = Names(frozenset([*integers, "e"]), frozenset(whole), letters.union(integers), is_lone=True)
    reading = Reading(names, is_latex=True, splits=True)
    plain = [said_of_each(transcribed(reading, grouped(found))) for found in scanned]
    if doubts := reading.doubts + [doubt for found in scanned for doubt in _in_two_fonts(found)]:
        raise _refusal(doubts)
    return plain


def _in_two_fonts(found: list[Node]) -> Iterator[Doubt]:
    bare = {token.text for token in found}
    for token in found:
        if token.word in bare and "cal" in token.text and len(token.word) == 1:
            bare.remove(token.word)
            yield Doubt(token, token, f"{token.quoted} and `{token.word}` would be one name: rename one of them")


def explained(
    error: InputError, sources: Sequence[Source], is_document: bool = False, integers: Collection[str] = ()
) -> InputError:
    """If the error lies in what print would read, or has two readings: all such places, each with its rewrites."""
    doubts: list[Doubt] = []
    for source in sources if isinstance(error, Unclear) else ():
        with suppress(InputError):
            for statement, _, reading in _statements(source, grouped(scan(source)), is_document):
                if not is_document and not reading.is_latex:
                    reading.names = Names(frozenset([*integers, "e"]), is_lone=True)
                transcribed(reading, statement)
                doubts += reading.doubts
    spans = [(doubt.whole.position, doubt.whole.source.position(doubt.whole.end)) for doubt in doubts]
    return _refusal(doubts) if error.position and any(a <= error.position < b for a, b in spans) else error


def _refusal(doubts: list[Doubt]) -> InputError:
    places = {(doubt.place.position, doubt.cause) for doubt in doubts}
    (first, cause), *others = sorted(places, key=lambda told: (told[0].file != "<claim>", told))
    lines = [cause, *(f"{position}: {cause}" for position, cause in others[: MAX_TOLD - 1])]
    return Unclear("\n  ".join(lines + [f"and {len(places) - MAX_TOLD} more"] * (len(places) > MAX_TOLD)), first)
