"""Quick fixes. A message that says what to write is carried out, so the editor offers just what the command advises."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pacproof.lsp.names import library_lemmas, needs_an_import
from pacproof.lsp.problems import Problem
from pacproof.lsp.statements import words
from pacproof.lsp.texts import Lines, Span
from pacproof.lsp.workspace import File

Edit = tuple[Span, str]
_QUOTED = re.compile(r"`([^`]+)`")
_SIGNS = {"&": ["and", "inter"], "⊂": ["subset", "⊆"]}


class Fix(NamedTuple):
    title: str
    edits: list[Edit]


def _newline(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"


def importing(file: File, library_file: str) -> Edit:
    """At the very top if there is no import yet, so that no comment is parted from its theorem."""
    line, newline = f'import "{library_file}"', _newline(file.text)
    if imports := [statement for statement in file.statements if statement.piece.kind == "import"]:
        start = imports[0].start + next(words(imports[0].piece.text)).span.start
        return Span(start, start), line + newline
    start = int(file.text.startswith("\ufeff"))
    return Span(start, start), line + 2 * newline


def _indent(lines: Lines, offset: int) -> str:
    line = lines.line_at(offset).of(lines.text)
    return line[: len(line) - len(line.lstrip(" \t"))]


def _citing(problem: Problem, file: File, lines: Lines) -> Iterator[Fix]:
    found = re.search(r'after `import "(.+?)"`, write `(have .+ by (\S+))`', problem.message)
    if not (found and problem.place and problem.statement):
        return
    (source, step, lemma), place, start = found.groups(), problem.place, problem.statement.start
    (begin, end), newline = place.whole.moved(start), _newline(file.text)
    indent = _indent(lines, begin)
    if place.kind in ("have", "obtain"):
        by = next((word for word in words(file.text[:end], begin) if word.text.lower() == "by"), None)
        edit = (Span(by.span.end, by.span.end), f" {lemma},") if by else (Span(end, end), f" by {lemma}")
    elif place.kind == "show":
        end = start + list(words(problem.statement.piece.text))[-1].span.end  # after any `rule` and `expect`
        edit = Span(end, end), newline.join(["", "proof", f"  {step}", "qed"])
    else:
        edit = Span(begin, begin), f"{'  ' * (place.kind in ('end', 'qed'))}{step}{newline}{indent}"
    is_missing = lemma not in file.module.imported and lemma not in file.entries
    yield Fix(f"Cite {lemma}", [importing(file, source)] * is_missing + [edit])


def _importing_a_hint(problem: Problem, file: File) -> Iterator[Fix]:
    found = re.match(r"`(\S+)` is no label in scope", problem.message)
    if found and (lemma := library_lemmas().get(found[1])) and needs_an_import(lemma) and found[1] not in file.entries:
        yield Fix(f"Import {lemma.file}", [importing(file, lemma.file)])


def _as_premise(problem: Problem, file: File) -> Iterator[Fix]:
    found = re.search(r"leave the assumption out and write `(show .+)`", problem.message)
    if not (found and problem.place and problem.statement):
        return
    places, start = problem.statement.piece.places, problem.statement.start
    if sum(place.whole == problem.place.whole for place in places) == 1:
        gone, show = problem.place.whole.moved(start), next(place for place in places if place.kind == "show")
        gone = Span(gone.start, len(file.text) - len(file.text[gone.end :].lstrip()))
        yield Fix("Make the assumption a premise of the claim", [(gone, ""), (show.whole.moved(start), found[1])])


def _rewrites(message: str, word: str) -> Iterator[tuple[str, str]]:
    """Each text that the message may be about, with what to write in its place. `word` is the one at fault."""

    def quoted_after(lead: str) -> list[str]:
        return _QUOTED.findall(found[1]) if (found := re.search(f"{lead}(.*)", message)) else []

    if found := re.search(r"write `([^`]+)`, not `([^`]+)`", message):
        yield found[2], found[1]
    elif found := re.match(r"`([^`]+)` is ambiguous", message):
        yield from ((found[1], new) for new in quoted_after(": write"))
    for new in quoted_after("did you mean"):
        yield word, f'"{new}.pac"' if word.startswith('"') else new
    for new in quoted_after("for a product write"):
        yield from ((new[: star.start()] + new[star.end() :], new) for star in re.finditer(r"\*", new))
    for new in quoted_after("needs brackets: write"):
        yield new[:-1].replace("(", "", 1), new
    for new in quoted_after("a number has no spaces: write"):
        yield new, new
    for new in quoted_after("an index is one number: write"):
        yield ",".join(new.rsplit("][", 1)), new
    for new in quoted_after(r"to which base\? Write"):
        yield word, new.partition("(")[0]
    for new in quoted_after("say it of each name: write"):
        yield f"{word},{new.partition(', ')[2]}", new
    if found := re.search(r", or write `(ceil\((.+)\))`", message):
        yield found[2], found[1]
    if "a comment starts with `#`" in message:
        yield "//" if word == "/" else word, "#"
    if "has no meaning here" in message:
        yield from ((word, new) for new in _SIGNS.get(word, []))


def _rewriting(problem: Problem, file: File) -> Iterator[Fix]:
    """The old text is looked for where the problem is, however it is spaced."""
    start, end = problem.span
    for old, new in _rewrites(problem.message, problem.span.of(file.text)):
        pattern = r"\s*".join(map(re.escape, "".join(old.split())))
        pattern = r"(?<!\w)" * bool(problem.place) + pattern + r"(?!\w)" * old[-1:].isalnum()
        found = re.compile(f"(?=({pattern}))").finditer(file.text, max(0, start - 8 * len(old)), end + 8 * len(old))
        if span := next((Span(*m.span(1)) for m in found if m.start(1) < end and start < m.end(1)), None):
            yield Fix(f"Write {new}", [(span, new)])


def fixes(problem: Problem, file: File, lines: Lines) -> list[Fix]:
    found = [*_citing(problem, file, lines), *_importing_a_hint(problem, file), *_as_premise(problem, file)]
    return list({fix.title: fix for fix in (*found, *_rewriting(problem, file))}.values())
