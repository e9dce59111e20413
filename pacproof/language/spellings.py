"""Other ways to write the signs of the language: Unicode, LaTeX and Python."""

import re
import string
import unicodedata

# A plain spelling, which may be several tokens, and the spellings that stand for it.
_SPELLINGS = {
    "<=": r"≤ ⩽ ≦ \le \leq \leqq \leqslant",
    ">=": r"≥ ⩾ ≧ \ge \geq \geqq \geqslant",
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
    "..": r"… \ldots \dots \cdots",
    "->": r"→ ⟶ \to \rightarrow \mapsto",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "{ }": r"∅ \emptyset \varnothing",
    "ceil (": r"⌈ \lceil",
    "floor (": r"⌊ \lfloor",
    "dot (": r"\langle",
    ")": r"⌉ ⌋ \rceil \rfloor \rangle",
    "[": r"\lbrack",
    "]": r"\rbrack",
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
    "implies": r"⇒ ⟹ => ==> \implies \Rightarrow \Longrightarrow",
    "iff": r"⇔ ⟺ ↔ <=> \iff \Leftrightarrow \Longleftrightarrow",
    "sqrt": r"√ \surd \sqrt",
    "log2": r"log₂ \log_2 \log_{2}",
    "log10": r"\log_{10} \log_10",
    "real": r"ℝ \mathbb{R}",
    "int": r"ℤ \mathbb{Z}",
    "nat": r"ℕ \mathbb{N}",
    "Pr": r"ℙ \Pr \mathbb{P}",
    "E": r"\mathbb{E}",
    "log": r"\log \lg",
    "eps": r"\epsilon \varepsilon",
    "( 1 / 2 )": "½",
    "( 1 / 4 )": "¼",
    **{name: "\\" + name for name in ("ln", "exp", "min", "max", "ell", "varphi", "vartheta", "varrho")},
    "": r"$ \( \) \[ \] \, \: \; \> \! \quad \qquad \thinspace \enspace"
    r" \displaystyle \textstyle \allowbreak \nonumber \notag",
}

_GREEK = {
    chr(code): unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda")
    for code in range(ord("α"), ord("ω") + 1)
}
_GREEK |= {letter.upper(): name.title() for letter, name in _GREEK.items()}

SIGNS = {"\\" + name: [name] for name in _GREEK.values()} | {
    spelling: plain.split() for plain, spellings in _SPELLINGS.items() for spelling in spellings.split()
}
SIZES = (
    r"\left",
    r"\right",
    r"\middle",
    *(rf"\{b}{g}{side}" for b in ("big", "Big") for g in ("", "g") for side in ("", *"lrm")),
)
# What only `latex.py` reads.
COMMANDS = {
    **dict.fromkeys((r"\|", r"\Vert", r"\lVert", r"\rVert", r"\parallel"), "‖"),
    r"\infty": "∞",
    r"\%": "%",
    "!": "!",
    r"\over": r"\over",
    r"\choose": r"\choose",
}
TWO_GROUPS = {
    **dict.fromkeys((r"\frac", r"\dfrac", r"\tfrac", r"\nicefrac"), "/"),
    **dict.fromkeys((r"\binom", r"\dbinom", r"\tbinom"), "binomial"),
}
BETWEEN_GROUPS = {r"\over": "/", r"\choose": "binomial"}
ACCENTS = {"hat": "hat", "widehat": "hat", "bar": "bar", "overline": "bar", "tilde": "tilde", "widetilde": "tilde"}
BASE = "\\log_"  # its base follows, and then its argument
FONTS = ("mathrm", "mathit", "mathcal", "mathsf", "operatorname", "text", "textit", "textrm")
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈⁱʲᵏᵐⁿᵖʳᵗˣʸ"
# Words that are names, but have the meaning of a keyword where no name can stand.
INFIX_WORDS = {"Delta": "xor"}
# Functions that the language lacks, and whose letters are no product.
FOREIGN_FUNCTIONS = (
    "sin",
    "cos",
    "tan",
    "sinh",
    "cosh",
    "tanh",
    "erf",
    "sgn",
    "sign",
    "lg",
    "det",
    "dim",
    "lim",
    "mod",
)
# Commands that are no misspelling of one that is read, however alike they look.
FOREIGN_COMMANDS = (
    *FOREIGN_FUNCTIONS,
    *("sum", "prod", "sup", "inf", "int", "bigcup", "bigcap", "dot", "pm", "mp", "text", "mathbb", "mathbf"),
    *("ll", "gg", "simeq", "lesssim", "gtrsim", "approx", "nleq", "ngeq", "not", "nexists", "top"),
    *("subset", "supset", "supseteq", "subsetneq", "Leftarrow", "leftarrow", "impliedby"),
)
LETTERS = {*string.ascii_letters, *_GREEK.values(), "eps"}
LETTER_COMMANDS = (*_GREEK.values(), "varepsilon", "ell", "varphi", "vartheta", "varrho")

_LATIN = str.maketrans(_GREEK | {"ε": "eps"})


def plain_name(word: str) -> str:
    r"""`ε₁` is `eps1`, and `\delta_{i}` is `delta_i`."""
    if word.startswith("\\"):
        command, _, subscript = word.partition("_")
        word = f"{''.join(SIGNS.get(command, [command]))}_{subscript}"
    word = word.replace("{", "").replace("}", "")
    return word if word.isascii() else unicodedata.normalize("NFKC", word).translate(_LATIN)


def decorated_name(text: str) -> str:
    r"""`\hat{\sigma}_n` is `sigma_hat_n`, `d_{\mathrm{VC}}` is `d_VC`, `x^*` is `x_star`, and `x{}_{1}` is `x1`."""
    text = re.sub(r"\^\{?\\prime\}?", "'", re.sub(r"\^\{?(\*|\\star|\\ast)\}?", "_star", text))
    text = re.sub(rf"\\(?:{'|'.join(FONTS)}|rm|cal)(?![A-Za-z])|\{{\}}_", "", text).replace("\\_", "_")
    accent = re.match(rf"\\({'|'.join(ACCENTS)})(?![A-Za-z])", text)
    text = re.sub(
        r"\\[A-Za-z]+", lambda name: "".join(SIGNS.get(name[0], name[0])), text[accent.end() if accent else 0 :]
    )
    stem, *rest = re.sub(r"[{}\s']", "", text).replace(",", "_").split("_")
    return plain_name("_".join([stem, *([ACCENTS[accent[1]]] if accent else []), *rest])) + "'" * text.count("'")


def factors(word: str) -> list[str]:
    """A Greek letter is a whole name, so that `εm` may be meant as a product."""
    letters = "".join(_GREEK) + "ϵϑϕϖϰϱµ"
    return re.findall(rf"[{letters}][0-9₀-₉']*|[^{letters}]+", word.partition("_")[0]) or [word]


def lowered(superscript: str) -> str:
    return unicodedata.normalize("NFKC", superscript)
