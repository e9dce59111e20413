"""What is said of a step or a name under the pointer, and beside each line."""

import re
from collections.abc import Iterator
from textwrap import dedent, shorten

from pacproof.checking.chains import joined
from pacproof.checking.citations import law_of_axiom
from pacproof.checking.results import Verdict
from pacproof.checking.wording import brief, lines_of
from pacproof.kernel.axioms import DEFINITIONS, SECTIONS
from pacproof.kernel.terms import Term
from pacproof.language.syntax import Source
from pacproof.logic.deduction import implication
from pacproof.lsp.entries import LiveEntry
from pacproof.lsp.names import Declared
from pacproof.lsp.places import Place
from pacproof.lsp.problems import with_short_paths
from pacproof.lsp.texts import Lines, Span
from pacproof.lsp.verdicts import Row
from pacproof.lsp.workspace import File
from pacproof.notation.measurability import proviso
from pacproof.notation.printing import show

_MARKS = {Verdict.PROVED: "✓", Verdict.UNPROVED: "?"}
_BESIDE_A_LINE = 100


def _prose(text: str) -> str:
    """As Markdown, in which a product is not emphasis and a comment makes no link. Quoted code stays code."""
    parts = re.split(r"(`[^`\n]+`)", text)
    return "".join(
        part if place % 2 else re.sub(r"([\\`*_\[\]<&~])", r"\\\1", part) for place, part in enumerate(parts)
    )


def _code(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}pac\n{text}\n{fence}"


def as_plain_text(markdown: str) -> str:
    return re.sub(r"(?m)^`{3,}(pac)?$\n?|\\([\\`*_\[\]<&~])|\*\*", lambda found: found[2] or "", markdown).strip()


def _comment_above(name: Declared) -> str:
    lines = name.file.text[: name.whole.start].splitlines()
    lines, comment = lines[:-1] if lines and not lines[-1].strip() else lines, list[str]()
    while lines and lines[-1].lstrip().startswith("#"):
        comment.insert(0, lines.pop().strip("# \t"))
    return " ".join(comment)


def _of_theorem(entry: LiveEntry) -> Iterator[str]:
    if result := entry.result:
        yield f"**{result.verdict}** {_prose(result.reason)}".strip()
        if result.verdict == Verdict.PROVED:
            yield _prose(f"Rests on: {', '.join(result.rests_on) or 'no axiom of probability'}.")
            yield _prose(proviso(result.measurable)) if result.measurable else ""


def of_name(name: Declared, here: File) -> str:
    if name.kind == "file":
        return _prose(f"{name.file.path}: {', '.join(name.file.entries) or 'no theorem'}")
    first, *rest = name.whole.of(name.file.text).splitlines()
    body = [f"  {line}" for line in dedent("\n".join(rest)).splitlines()]
    parts = [_code("\n".join([first, *body]))]
    if name.kind in ("theorem", "define"):
        parts.append(_prose(_comment_above(name)))
        if name.kind == "theorem" and name.name in name.file.entries:
            parts += _of_theorem(name.file.entries[name.name])
        parts += [_prose(f"In {name.file.path.name}.")] * (name.file is not here)
    return "\n\n".join(filter(None, parts))


def of_law(name: str) -> str | None:
    """Of an axiom, a lemma of the kernel, or a family of them such as `card`."""
    names = [law for law in (*SECTIONS, *DEFINITIONS) if name in (law, law.partition(".")[0])]
    laws = map(law_of_axiom, [name] if name in names else names)
    stated = [f"{law.name}: {show(implication(law.assumptions, law.conclusion))}" for law in laws]
    return f"{_code(chr(10).join(stated))}\n\nA law of the kernel." if stated else None


def place_at(entry: LiveEntry, offset: int) -> Place | None:
    """The step there. On a keyword or a hint it is the first of the statement that is not proved."""
    offset -= entry.start
    rows, whole = entry.shown.rows, [place for place in entry.piece.places if place.whole.has(offset)]
    exact = [place for place in whole if place.span.start <= offset < place.span.end]
    exact = exact or [place for place in whole if place.span.has(offset)] or whole
    failed = (place for place in exact if place in rows and rows[place].step.verdict != Verdict.PROVED)
    return next(failed, exact[0] if exact else None)


def _facts(entry: LiveEntry, place: Place, uses: tuple[Term, ...]) -> Iterator[str]:
    """Each as it was written, where the latest statement before this step says so."""
    source, written = Source("", entry.piece.text), dict[Term, tuple[Span, str | None]]()
    for earlier in entry.piece.places[: entry.piece.places.index(place)]:
        have, span = earlier.have, earlier.whole if earlier.kind == "assume" and not earlier.label else earlier.span
        span = span if source.text[span.start : span.start + 3].lower() == "fix" else earlier.span
        if have and len(have.links) > 1 and earlier.position == have.links[-1].position:
            ends = joined([link.formula for link in have.links], have.whole.formula if have.whole else None)
            written |= {formula: (earlier.whole, None) for formula, _ in ends}
        written |= dict.fromkeys(earlier.states, (span, earlier.label))
    for span, label in sorted({written[fact] for fact in uses if fact in written}, key=lambda found: found[0]):
        text = shorten(source.excerpt(*span), 100, placeholder=" ...")
        line = entry.line + source.position(span.start).line - 1
        yield f"- line {line}: `{label}: {text}`" if label else f"- line {line}: `{text}`"
    yield from (f"- `{brief(fact, entry.outline.names)}`" for fact in dict.fromkeys(uses) if fact not in written)


def of_step(file: File, entry: LiveEntry, place: Place) -> str | None:
    verdicts = entry.shown
    if not (row := verdicts.rows.get(place)):
        if place.kind in ("assume", "draw"):
            return None
        return "Not checked: see the error in this theorem." if verdicts.result else "Still being checked."
    if not (row.is_sure or row.step.is_faulty):
        return "This follows from what stands before it, which is still being checked."
    if place.kind == "show" and entry.outline.proof and verdicts.result:
        return with_short_paths("\n\n".join(filter(None, _of_theorem(entry))), file)
    step = row.step
    parts = [
        f"**{step.verdict}** `{shorten(step.text, 200, placeholder=' ...')}`",
        _prose(with_short_paths(step.reason, file)),
    ]
    if step.evidence:
        facts = "\n".join(_facts(entry, place, row.uses))
        labels = {earlier.label for earlier in entry.piece.places}
        cited = ", ".join(dict.fromkeys(f"`{hint.name}`" for hint in place.hints if hint.name not in labels))
        parts += [
            f"Facts used:\n{facts}" if facts else "It uses no assumption and no step.",
            cited and f"Cites {cited}.",
        ]
    return "\n\n".join(filter(None, parts))


def _mark(row: Row | None) -> str:
    return _MARKS.get(row.step.verdict, "✗") if row and (row.is_sure or row.step.is_faulty) else "…"


def beside_lines(file: File, lines: Lines, wanted: Span) -> dict[int, str]:
    """By the end of each line: a mark for each step that ends there, and the counterexample or what it leans on."""
    found: dict[int, list[Row | None]] = {}
    for entry in file.entries.values():
        verdicts = entry.shown
        for place in entry.piece.places:
            row, span = verdicts.rows.get(place), place.span.moved(entry.start)
            is_silent = place.kind in ("assume", "draw", "case") and not (row and row.step.is_faulty)
            if not is_silent and (row or not verdicts.result) and (line := lines.line_at(span.end)).touches(wanted):
                found.setdefault(line.end, []).append(row)
    labels = {}
    for end, rows in found.items():
        steps = [row.step for row in rows if row]
        notes = [step.reason for step in steps if step.is_faulty and step.verdict != Verdict.UNPROVED]
        notes += [f"leans on {lines_of(step.leans_on)}" for step in steps if step.leans_on and step.kind != "show"]
        labels[end] = shorten(" ".join([*map(_mark, rows), *notes[:1]]), _BESIDE_A_LINE, placeholder=" …")
    return labels
