"""The sample proofs, written again as people type them, give the outlines of the clean ones."""

import dataclasses
import re
from pathlib import Path

import pytest

from pacproof.errors import InputError
from pacproof.language.reading import read_claim, read_file, read_text

PROOFS = sorted((Path(__file__).parent.parent / "cases" / "proofs").glob("*.pac"))
KEYWORDS = (
    "theorem fix draw let assume show expect refuted unproved proof have obtain with by case end qed and or not implies"
    " forall exists in subset meets misses inter xor real nat set finite class distribution on ln exp box Pr"
)


def replacing(*pairs):
    def respell(text):
        for pattern, spelling in pairs:
            text = re.sub(rf"\b{pattern}\b" if pattern.isalpha() else pattern, spelling, text)
        return text

    return respell


def keywords(change):
    return replacing(*((word, change(word)) for word in KEYWORDS.split()))


SPELLINGS = {
    "unicode": replacing(
        *zip(
            r"eps delta theta <= >= -> - \* in subset inter xor forall exists and or not implies".split()  # noqa: SIM905
            + r"real nat ~ \^2".split(),  # noqa: SIM905
            "εδθ≤≥→−·∈⊆∩△∀∃∧∨¬⇒ℝℕ∼²",
            strict=True,
        )
    ),
    "times": replacing((r"\*", "×"), ("eps", "ϵ"), ("xor", "Δ")),
    "latex": replacing(
        (r"\{", r"\\{"),
        (r"\}", r"\\}"),
        (r"(?<![\w^*-])(\d|eps)/(\d|eps|delta)", r"\\frac{\1}{\2}"),
        (r"\^(\w)", r"^{\1}"),
        (r"exp\(([^()]*)\)", r"e^{\1}"),
        (r"\(1 - eps\)", r"\\left(1 - eps\\right)"),
        (r"\*", r" \\cdot "),
        *((plain, rf"\\{command}") for plain, command in [("eps", "epsilon"), ("<=", "leq"), (">=", "ge")]),
        *((plain, rf"\\{command}") for plain, command in [("inter", "cap"), ("subset", "subseteq"), ("~", "sim")]),
        *((word, rf"\\{word}") for word in ("delta", "ln", "in", "forall", "exists", "Pr")),
    ),
    "python": replacing((r"\^", "**"), (r"(?m)^(?!\s*let)(.*) = ", r"\1 == ")),
    "upper case": keywords(str.upper),
    "title case": keywords(str.title),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": replacing((r"\n", "\r")),
    "tabs": replacing(("  ", "\t")),
    "no-break spaces": replacing((" ", "\u00a0")),
    "no final newline": str.rstrip,
}


def meaning(value):
    """An outline without its columns and quoted text."""
    if dataclasses.is_dataclass(value):
        fields = [
            field.name
            for field in dataclasses.fields(value)
            if field.name not in ("text", "syntax", "folded", "functions", "parameters")
        ]
        return {name: meaning(getattr(value, name)) for name in fields}
    if hasattr(value, "line"):
        return value.line
    return [meaning(part) for part in value] if isinstance(value, tuple) else value


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_respelt_proofs(spelling, tmp_path):
    respelt = tmp_path / "my proofs" / "first try.pac"
    respelt.parent.mkdir()
    for path in PROOFS:
        text = SPELLINGS[spelling](path.read_text())
        assert text != path.read_text()
        respelt.write_bytes(text.encode())
        assert meaning(read_file(respelt)) == meaning(read_file(path)), path.name


def test_commas_between_assumptions(tmp_path):
    for path in PROOFS:
        outlines = []
        for separator in (", ", " assume "):
            # Under a `forall`, an `and` joins no two assumptions.
            text = re.sub(r"(?m)(^ *assume(?:(?!forall).)*?) and ", rf"\1{separator}", path.read_text())
            (tmp_path / path.name).write_text(text)
            outlines.append(meaning(read_file(tmp_path / path.name)))
        assert outlines[0] == outlines[1]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("x⁻¹ + y¹⁰ ≠ (1 − ε)ᵐ⁺¹", "x^(-1) + y^10 != (1 - eps)^(m + 1)"),
        ("⌈x⌉ ≥ ⌊½ ÷ √(y)⌋", "ceil(x) >= floor((1/2) / sqrt(y))"),
        (r"$\frac{1}{\frac{a}{b} + 1}^2 \neq \sqrt{x}$", "(1/((a/b) + 1))^2 != sqrt(x)"),
        (r"1/\dfrac{a}{b} \lt \log_2(x) + \min\{a, b\}", "1/(a/b) < log2(x) + min(a, b)"),
        (r"\varepsilon_1 + x_{12} + δ₂ + ε' > .5", "eps_1 + x_12 + delta2 + eps' > 0.5"),
        ("x ∉ {1} ∪ {2} ∖ ∅ ⇔ x ≥ 1E3", "not x in {1} union {2} minus {} iff x >= 1000"),
        ("x ∈ {y | y > 0} => 2**-x > 1.", "x > 0 implies 2^(-x) > 1"),
        (r"\ln x + \ln|y| \le \log_2 y - √2 and \sqrt x > 0", "ln(x) + ln(|y|) <= log2(y) - sqrt(2) and sqrt(x) > 0"),
        (r"\binom{n + 1}{\frac{k}{2}}^2 > 1_000", "binomial(n + 1, k/2)^2 > 1000"),
        (r"\mathrm{e}^x > \operatorname{ln}(\mathcal{H}) \text{ or } x < 0", "e^x > ln(H) or x < 0"),
        ("max(0,5) > min(x,1)", "max(0, 5) > min(x, 1)"),
    ],
)
def test_respelt_claims(written, plain):
    assert read_claim(written).claim.formula is read_claim(plain).claim.formula


@pytest.mark.parametrize("separator", "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", ids=ascii)
def test_every_line_separator_ends_a_comment(separator):
    text = "theorem t show 1 # one\n< 2 # next\ntheorem u show 2 < 1".replace("\n", separator)
    assert [outline.claim.text for outline in read_text(text).theorems] == ["1 < 2", "2 < 1"]


@pytest.mark.parametrize("separator", ["\r\n", "\r", "\x85", "\u2028", "\u2029", "\f\n"], ids=ascii)
def test_lines_are_counted_whatever_ends_them(separator):
    assert read_text(f"# one{separator}# two{separator}theorem t show 1 < 2").theorems[0].position.line == 3


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("ln2", "`ln(2)`"),
        ("LN10", "`ln(10)`"),
        ("ln_2", "`ln(2)`"),
        ("sqrt2", "`sqrt(2)`"),
        ("exp1", "`exp(1)`"),
        ("log10", "`ln(10)` or `log2(10)`"),
    ],
)
def test_a_function_run_into_a_number_is_no_free_name(name, meant):
    for read in (lambda: read_claim(f"{name} < 1"), lambda: read_claim("x < 1", [f"x < {name}"])):
        with pytest.raises(InputError, match=re.escape(meant)):
            read()


def test_in_a_file_such_a_name_must_be_introduced():
    assert read_text("theorem t let ln2 = ln(2) show ln2 < 1").theorems[0].claim.formula.free == set()
    with pytest.raises(InputError, match=re.escape("did you mean `ln(2)`?")):
        read_text("theorem t show ln2 < 1")
