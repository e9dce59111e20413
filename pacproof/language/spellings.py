"""Other ways to write the signs of the language: Unicode, LaTeX and Python."""

import re
import string
import unicodedata

# A plain spelling, which may be several tokens, and the spellings that stand for it.
_SPELLINGS = {
    "<=": r"≤ ⩽ ≦ \le \leq \leqslant",
    ">=": r"≥ ⩾ ≧ \ge \geq \geqslant",
    "<": r"\lt",
    ">": r"\gt",
    "!=": r"≠ \ne \neq",
    "=": "== := ≔",
    "-": "− – ‐ ‑",
    "*": r"· ⋅ × ∗ ∙ \cdot \times \ast",
    "/": r"÷ ∕ ⁄ \div",
    "^": "**",
    "~": r"∼ \sim",
    "|": r"∣ \mid \vert \lvert \rvert",
    ":": r"\colon",
    "..": r"… \ldots \dots",
    "->": r"→ ⟶ \to \rightarrow",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "{ }": r"∅ \emptyset \varnothing",
    "ceil (": r"⌈ \lceil",
    "floor (": r"⌊ \lfloor",
    ")": r"⌉ ⌋ \rceil \rfloor",
    "in": r"∈ ∊ \in",
    "not in": r"∉ \notin",
    "subset": r"⊆ \subseteq",
    "inter": r"∩ \cap",
    "union": r"∪ \cup",
    "minus": "∖ \\ \\setminus",
    "xor": r"△ ∆ ⊕ \triangle \oplus",
    "forall": r"∀ \forall",
    "exists": r"∃ \exists",
    "and": r"∧ && \land \wedge",
    "or": r"∨ \lor \vee",
    "not": r"¬ \neg \lnot",
    "implies": r"⇒ ⟹ => ==> \implies \Rightarrow",
    "iff": r"⇔ ⟺ ↔ <=> \iff \Leftrightarrow",
    "sqrt": r"√ \sqrt",
    "log2": r"log₂ \log_2 \log_{2}",
    "log10": r"\log_{10} \log_10",
    "real": r"ℝ \mathbb{R}",
    "int": r"ℤ \mathbb{Z}",
    "nat": r"ℕ \mathbb{N}",
    "Pr": r"ℙ \Pr \mathbb{P}",
    "eps": r"\epsilon \varepsilon",
    "( 1 / 2 )": "½",
    "( 1 / 4 )": "¼",
    **{name: "\\" + name for name in ("ln", "log", "exp", "min", "max")},
    "": r"$ \left \right \big \Big \bigl \bigr \Bigl \Bigr \, \; \! \quad \qquad",
}

_GREEK = {
    chr(code): unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda")
    for code in range(ord("α"), ord("ω") + 1)
}
_GREEK |= {letter.upper(): name.title() for letter, name in _GREEK.items()}

SIGNS = {"\\" + name: [name] for name in _GREEK.values()} | {
    spelling: plain.split() for plain, spellings in _SPELLINGS.items() for spelling in spellings.split()
}
# Commands with two groups: the tokens that open them, and the one between.
TWO_GROUPS = {
    **dict.fromkeys((r"\frac", r"\dfrac", r"\tfrac"), ("(", "/")),
    **dict.fromkeys((r"\binom", r"\dbinom", r"\tbinom"), ("binomial (", ",")),
}
BASE = "\\log_"  # its base follows, and then its argument
FONTS = ("mathrm", "mathit", "mathcal", "mathsf", "operatorname", "text")
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈⁱʲᵏᵐⁿᵖʳᵗˣʸ"
# Words that are names, but have the meaning of a keyword where no name can stand.
INFIX_WORDS = {"Delta": "xor"}
LETTERS = {*string.ascii_letters, *_GREEK.values(), "eps"}

_LATIN = str.maketrans(_GREEK | {"ε": "eps"})


def plain_name(word: str) -> str:
    r"""`ε₁` is `eps1`, and `\delta_{i}` is `delta_i`."""
    if word.startswith("\\"):
        command, _, subscript = word.partition("_")
        word = f"{''.join(SIGNS.get(command, [command]))}_{subscript}"
    word = word.replace("{", "").replace("}", "")
    return word if word.isascii() else unicodedata.normalize("NFKC", word).translate(_LATIN)


def factors(word: str) -> list[str]:
    """A Greek letter is a whole name, so that `εm` may be meant as a product."""
    stem = unicodedata.normalize("NFKC", word).partition("_")[0]
    letters = "".join(_GREEK)
    return re.findall(rf"[{letters}][0-9']*|[^{letters}]+", stem)


def lowered(superscript: str) -> str:
    return unicodedata.normalize("NFKC", superscript)
