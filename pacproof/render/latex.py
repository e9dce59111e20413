"""Checked theorems and derivations as LaTeX documents. The body defines no macro, so any part can be pasted."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pacproof.checking.results import Report, TheoremResult, Verdict
from pacproof.language.parsing import parse
from pacproof.language.spellings import SIGNS, plain_name
from pacproof.language.syntax import Node
from pacproof.language.typesetting import Typesetter, as_latex
from pacproof.notation.measurability import proviso
from pacproof.render.listing import Line, listing, preamble

_PREAMBLE = r"""\documentclass{article}
\usepackage{amsmath,amssymb,amsthm}
\usepackage[margin=1in]{geometry}
\theoremstyle{definition}
\newtheorem{theorem}{Theorem}
\newtheorem{lemma}[theorem]{Lemma}
\newtheorem{claim}[theorem]{Claim}
\allowdisplaybreaks"""
LIST = (
    r"\begin{list}{}{\leftmargin=2.5em \itemindent=-1.5em \itemsep=3pt \parsep=0pt \topsep=3pt}"
    r"\raggedright \lineskip=4pt \lineskiplimit=4pt"
)
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "#%&_"},
    **{sign: f"$\\{sign}$" for sign in "{}"},
    **{sign: f"${sign}$" for sign in "<>|"},
    **{sign: f"{{{sign}}}" for sign in "[]`"},
    "\\": r"$\backslash$",
    "^": r"\^{}",
    "~": r"$\sim$",
    "$": r"\textup{\char36}",
    '"': r"\texttt{\char34}",
}
_DIACRITICS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc", strict=True)
)
_CHARACTERS = {
    **dict(zip("ßæÆøØœŒłŁı", (r"\ss", r"\ae", r"\AE", r"\o", r"\O", r"\oe", r"\OE", r"\l", r"\L", r"\i"), strict=True)),
    "‘": "`",
    "’": "'",
    "“": "``",
    "”": "''",
    "–": "--",
    "—": "---",
    "…": r"\ldots",
}
_STATEMENT = {"fix": "Fix", "draw": "Draw", "let": "Let", "define": "Define", "assume": "Assume", "show": "Then"}
_STEPS = {"have": "", "case": "Case", "induction on": "By induction on", "cases": "The cases"}


def escaped(text: str) -> str:
    """Text that stays text. The preamble sees to what is not ASCII."""
    text = " ".join("".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text)).split())
    return re.sub("-(?=-)", "-{}", "".join(_ESCAPES.get(character, character) for character in text))


def _stand_in(character: str) -> str:
    """What pdfLaTeX can print for it with its standard fonts; at worst its code."""
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if letter.isascii() and letter.isalpha() and len(marks) == 1 and marks[0] in _DIACRITICS:
        return f"\\{_DIACRITICS[marks[0]]}{{{letter}}}"
    if character in _CHARACTERS:
        return f"{_CHARACTERS[character]}{{}}"
    commands = [sign for sign, plain in SIGNS.items() if plain == SIGNS.get(character) and sign[1:].isalpha()]
    if commands and commands[0] not in (r"\lt", r"\gt"):
        return rf"\ensuremath{{{commands[0]}}}"
    if "GREEK" in unicodedata.name(character, "") and re.fullmatch("[A-Za-z]+", name := plain_name(character)):
        return rf"\ensuremath{{{as_latex(name)}}}"
    if digit := re.fullmatch(r"<(super|sub)> 003(\d)", unicodedata.decomposition(character)):
        return rf"\ensuremath{{{{}}{'^' if digit[1] == 'super' else '_'}{digit[2]}}}"
    return "-" if character == "−" else rf"\mbox{{[U+{ord(character):04X}]}}"


def document(blocks: Sequence[str]) -> str:
    body = "\n\n".join(blocks)
    declared = [
        rf"\DeclareUnicodeCharacter{{{ord(c):04X}}}{{{_stand_in(c)}}}" for c in sorted(set(body)) if ord(c) > 127
    ]
    characters = [r"\ifdefined\DeclareUnicodeCharacter", *declared, r"\fi"] if declared else []
    return "\n".join([_PREAMBLE, *characters, r"\begin{document}", "", body, "", r"\end{document}", ""])


def report_latex(report: Report) -> str:
    errors = [rf"\noindent\textbf{{Not checked.}} {escaped(str(error))}" for error in report.errors]
    return document([*errors, *map(_theorem, report.theorems)])


def _own_names(theorem: Node) -> set[str]:
    """Those that it or its file introduces, which may hide the library's."""
    definitions = [node for node in parse(theorem.source, "document").parts if node.kind == "define"]
    nodes = [node for tree in (theorem, *definitions) for node in tree.walk()]
    heads = [node.parts[0] for node in nodes if node.kind in ("let", "define", "declaration", "draw")]
    heads += [part for node in nodes if node.kind in ("binders", "draw") for part in node.parts]
    return {(head.parts[0] if head.kind == "relation" else head).word for head in heads}


def _theorem(result: TheoremResult) -> str:
    """Only what is proved is called a theorem, and only its proof ends with the box."""
    tree, is_proved = result.outline.syntax, result.verdict == Verdict.PROVED
    lines = listing(result, Typesetter(_own_names(tree) if tree else (), are_numbers=not tree, wraps=True))
    lines = [line for line in lines if not line.keyword.startswith(("rule", "expect"))]
    header = list(takewhile(lambda line: line.keyword != "proof", lines))
    steps = lines[len(header) + 1 : -1]
    kind = "claim" if not is_proved else "lemma" if tree and tree.word.startswith("lemma") else "theorem"
    title = escaped(result.name) + ("" if is_proved else rf", \textbf{{{result.verdict}}}")
    parts = [rf"\medskip\noindent {escaped(comment)}"] if (comment := preamble(result)) else []
    parts += [rf"\begin{{{kind}}}[{{{title}}}]\leavevmode", *_list(header, 0, _STATEMENT), rf"\end{{{kind}}}"]
    if steps and is_proved:
        parts += [r"\begin{proof}\leavevmode", *_list(steps, 1, _STEPS, r"\qedhere"), r"\end{proof}"]
    elif steps:
        parts += [r"\noindent\textit{Attempt.}", *_list(steps, 1, _STEPS)]
    return "\n".join([*parts, rf"{{\noindent\small\raggedright {escaped(_verdict(result))}\par}}"])


def _verdict(result: TheoremResult) -> str:
    sentences = [f"Checked by pacproof: {result.verdict}."]
    if result.verdict == Verdict.PROVED:
        sentences.append(f"It rests on {', '.join(result.rests_on) or 'no axiom of probability'}.")
        sentences += [f"It cites {', '.join(result.cites)}."] * bool(result.cites)
        sentences += [f"It {proviso(result.measurable)}."] if result.measurable else []
    elif all(step.reason != result.reason for step in result.steps):
        sentences.append(result.reason)
    return " ".join([*sentences, *(f"Warning: {warning.message}" for warning in result.warnings)]).replace("`", "")


def _list(lines: Sequence[Line], outermost: int, words: dict[str, str], ending: str = "") -> Iterator[str]:
    """A line for each step, and a list of its own for what is indented further."""
    shown = [line for line in lines if line.keyword not in ("proof", "end", "qed") or _faults(line)]
    yield LIST
    for line in shown:
        indent = 1.5 * min(line.depth - outermost, 10)
        text = _line(line, words) + ending * (line is shown[-1])
        yield rf"\item {{\leftskip={indent:g}em\relax {text}\par}}" if indent > 0 else rf"\item {text}"
    yield from [r"\item"] * (not shown)
    yield r"\end{list}"


def _faults(line: Line) -> list[str]:
    failed = [step for step in line.steps if step.verdict != Verdict.PROVED]
    return [rf"\textbf{{{step.verdict.capitalize()}.}} {escaped(step.reason.replace('`', ''))}" for step in failed]


def _line(line: Line, words: dict[str, str]) -> str:
    if not (line.keyword or line.formula):
        return rf"\textit{{{escaped(line.remark)}}}"
    start = "{}" * (not line.keyword)  # a link of a chain begins with its sign
    parts = [words.get(line.keyword, line.keyword.capitalize())]
    parts += [rf"$\displaystyle {start}{line.formula}$"] * bool(line.formula)
    parts += [rf"\quad ({escaped(line.label)})"] * bool(line.label)
    parts += [r"\quad " * bool(line.formula) + escaped(line.remark)] * bool(line.remark)
    return " ".join(filter(None, parts)) + "".join(rf"\newline {{\small {fault}}}" for fault in _faults(line))
