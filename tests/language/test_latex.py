"""LaTeX as papers write it: what is read, what is refused, and that each rewrite in a refusal is right."""

import math
import random
import re

import pytest

from pacproof import prove
from pacproof.cli import main
from pacproof.errors import InputError
from pacproof.language import spellings, transcripts
from pacproof.language.reading import read_claim, read_text
from pacproof.render.terminal import describe_claim


def formula(text, assume=(), ints=()):
    return read_claim(text, assume, ints).claim.formula


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        (r"4 e^{-m \varepsilon/4} \le \delta", "4*exp(-m*eps/4) <= delta"),
        (r"4\left(\frac{2em}{d}\right)^d e^{-m\epsilon^2/8} \leq \delta.", "4*(2*e*m/d)^d*exp(-m*eps^2/8) <= delta"),
        (r"\exp\Bigl(-\frac{nt^2}{2\sigma^2 + 2bt/3}\Bigr) < 1", "exp(-(n*t^2/(2*sigma^2 + 2*b*t/3))) < 1"),
        (r"$2|\mathcal{H}|e^{-2m\epsilon^2} \le \delta$", "2*abs(H)*exp(-2*m*eps^2) <= delta"),
        (r"(p - \hat p)^2 \le z^2\frac{p(1-p)}{n}", "(p - p_hat)^2 <= z^2*(p*(1 - p)/n)"),
        (r"(2N)^{d_{\mathrm{VC}}} + \hat{\sigma}_n^2 x^* \delta' > 0", "(2*N)^d_VC + sigma_hat_n^2*x_star*delta' > 0"),
        (
            r"\sum_{i=0}^{k-1}\binom{m}{i}p^i(1-p)^{m-i} < 1",
            "sum(i in 0..k - 1 : binomial(m, i)*p^i*(1 - p)^(m - i)) < 1",
        ),
        (r"\mathrm{kl}(q\,\|\,p) \le \frac{\ln\frac{2\sqrt n}{\delta}}{n}", "kl(q, p) <= ln(2*sqrt(n)/delta)/n"),
        (r"\ln^2 x + \log_3^2(y) \log_b n = \ln\ln n \ln m", "ln(x)^2 + log(y, 3)^2*log(n, b) = ln(ln(n))*ln(m)"),
        (
            r"\frac12 x + {m \choose d} n! < \sqrt[3]{x}\,\sqrt2 y",
            "(1/2)*x + binomial(m, d)*factorial(n) < x^(1/3)*sqrt(2)*y",
        ),
        (r"\[ \frac1\epsilon\left[\ln|H| + \ln\frac1\delta\right] \le m, \]", "(1/eps)*(ln(|H|) + ln(1/delta)) <= m"),
        (r"\begin{align} a &\le 2\left|x\right|\lvert y\rvert \\ &\le 5\% \end{align}", "a <= 2*|x|*|y| <= 5/100"),
        (r"m\,(1 - x) \ge \max\{2a, b\}\lceil 2x\rceil~y\ z", "m*(1 - x) >= max(2*a, b)*ceil(2*x)*y*z"),
        (r"\ln{\left(\frac{4}{\delta} \right)} {\left(x\right)}^{2} > 2\Delta", "ln(4/delta)*x^2 > 2*Delta"),
        (r"\epsilon, \delta \in (0, 1] \land t \in [0, \infty)", "0 < eps <= 1 and 0 < delta <= 1 and 0 <= t"),
        (r"2 \mathit{err} \le x_{i}y + 2εm", "2*err <= x_i*y + 2*eps*m"),
        (r"\ln\frac{em}{d} \cdot |\ln|x|| \le \ln\frac{a}{b}/c", "ln(em/d)*abs(ln(abs(x))) <= ln(a/b)/c"),
        (r"m^k (1 - \varepsilon)^{m-k} \le \delta", "m^k*(1 - eps)^(m - k) <= delta"),
        (r"\sigma^2_n + x^{k}_{12} y \le \sqrt[3]x", "sigma_n^2 + x_12^k*y <= x^(1/3)"),
        (r"10{,}000x + 1\,000\,000 \le 0{,}05 + y^2\,100", "10000*x + 1000000 <= 0.05 + y^2*100"),
        (r"a, b \ge 0 \implies \sqrt{ab} \le a + b", "a >= 0 and b >= 0 implies sqrt(a*b) <= a + b"),
        (r"\log_{10}(10) = \frac{em}{d} + x^10 + 2e-1", "log10(10) = em/d + x^10 + 0.2"),
    ],
)
def test_a_formula_means_what_it_does_in_print(printed, plain):
    outline = read_claim(printed)
    assert outline.claim.formula is formula(plain) is formula(outline.read_as[0])


def test_a_run_of_letters_has_one_meaning_in_the_claim_and_its_assumptions():
    assert read_claim(r"e^{-2nt^2} \le \delta", [r"nt^2 \ge 1", "t > 2b"]).read_as[1:] == ("n*t^2 >= 1", "t > 2*b")
    assert read_claim(r"2 gap \le \delta", ["gap > 0"]).read_as[0] == "2*gap <= delta"
    assert formula(r"m(1 - x) \le m", ints=["m"]) is formula("m*(1 - x) <= m")


def test_listed_names_share_a_comparison_unless_they_may_be_a_link_of_a_chain():
    shared = read_claim(r"a \le 1", [r"a, b > 0, m, n \in \mathbb{N}, x, y \le 2a"]).read_as[1]
    assert shared == "a > 0 and b > 0, m in nat and n in nat, x <= 2*a and y <= 2*a"
    for chain in "0 < a^2, b, c < 1", "a, b > c, d > 0", "a, b > a":
        with pytest.raises(InputError):
            read_claim(r"a \le 1", [chain])
    with pytest.raises(InputError, match="write `0 < a < 1` and so on"):
        read_claim("a <= 1", ["0 < a, b, c < 1"])


def test_derive_echoes_its_assumptions_and_warns_of_a_doubtful_name(capsys):
    assert main(["derive", r"t \le Rt + c_1n", "--for", "t", "--assume", r"R \ge 0"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("assuming: R >= 0\n  t <= Rt + c_1n")
    assert "write `R t`" in err
    assert "a space before `n`" in err


def test_the_reading_is_echoed_and_a_doubtful_name_gets_a_warning():
    result = prove(r"\frac{em}{d} \ge 0", [r"em \ge 0", "d > 0"])
    assert result.to_json()["read_as"] == ["em/d >= 0", "em >= 0", "d > 0"]
    assert re.search(r"read as: em/d >= 0\n.*write `e m`", describe_claim(result), re.DOTALL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (r"1/2m \le 1", "write `1/(2*m)` or `(1/2)*m`"),
        (r"\log x \le x", "which base"),
        (r"f(x) \le 1", "may be a function's value"),
        (r"m\left(1 - x\right) \le m", "for a product write `m*(1 - x)`"),
        (r"\sigma^2(x) \le 1", "may be a function's value"),
        (r"\ln 2m \le 1", r"`\ln(2*m)` or `\ln(2)*m`"),
        (r"\ln^{-1} x \le 1", "an inverse"),
        (r"2\ln\left(\frac{a}{d}\right)^d \le 1", r"`\ln((a/d)^d)` or `(\ln(a/d))^d`"),
        (r"2\frac12 \le 3", "`(2 + 1/2)` or `(2*1/2)`"),
        (r"e^-2x \le 1", "`e^(-2*x)` or `e^-2*x`"),
        (r"2 x^ab \le 1", "`ab` is ambiguous"),
        (r"2err \le 1", r"`\mathit{err}`"),
        (r"2 a_nb_n \le 1", "is ambiguous"),
        (r"2 sin x \le 2", "is ambiguous"),
        (r"2\mathbb{E} X \le 1", "may be a function"),
        (r"2{a + b} \le 1", "braces are not printed"),
        (r"2\mathcal{N} \le N", "would be one name"),
        (r"\sum_{i=1}^n x_i \le 1", "does not vary with `i`"),
        (r"\sum_{i=1}^n a + i \le 1", "after its sum's term"),
        (r"x > 0 \quad y > 0", "joined by `and`"),
        (r"x > 1 \; y > 1", "joined by `and`"),
        (r"$x > 1$ $y > 1$", "joined by `and`"),
        (r"x \le 2y \text{ where } y > 0", "joined by `and`"),
        (r"x \le 1\ 000", "write `1000`"),
        (r"x \le 1{,}250", "`1.250` for a decimal, or `1250`"),
        (r"D^m(A) \le 1", "may be a function's value"),
        (r"f^{-k}(1 - x) \le 1", "may be a function's value"),
        (r"2w^{(t)} \le 1", "may be an index"),
        (r"2x^a_1 \le 1", "exponent in braces"),
        (r"x_{n+1} \le 1", "a subscript"),
        (r"2(x)_+ \le 1", "a subscript"),
        (r"\|x\|_1 \le 1", "a subscript"),
        (r"2\exp^{-x} \le 1", "needs brackets"),
        (r"x \le y \; (3)", "joined by `and`"),
        (r"k! \binom{n}{k} (n - k)!=n!", "may end a factorial"),
        (r"\frac{2x}{2e-1} \le 1", "`(2*10^(-1))` or `2*e - 1`"),
        (r"2by \le 1", "expected `,`, but"),
        (r"2\log_100 x \le 1", "needs brackets"),
        (r"2\mathrm{KL}(Q \| P) \le 1", r"found `\|`"),
        ("ln^2(e) < 2", "write `ln(e)^2`"),
        ("x < 1½", "write `(1 + 1/2)`"),
        ("log_3(9) = 2", "write `log(9, 3)`"),
        ("1/εm^2 < 1", "`1/(ε*m^2)` or `(1/ε)*m^2`"),
        ("1/m(1 - x) < 1", "`1/(m*(1 - x))` or `(1/m)*(1 - x)`"),
        ("x^2y < 1", "`x^(2*y)` or `x^2*y`"),
        ("\\ln" * 5000 + " x > 0", "limit"),
    ],
    ids=lambda text: text[:30],
)
def test_what_has_two_readings_is_refused(text, cause):
    with pytest.raises(InputError) as caught:
        read_claim(text)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("claim", "assumption", "places"),
    [
        (
            r"1/2m + \log x \le m(1 - x)",
            r"\ln 2m > 0",
            ["<claim>:1:4", "<claim>:1:8", "<claim>:1:19", "<assumption 1>:1:1"],
        ),
        ("2x + 3y < log(x)", "x > 2y", ["<claim>:1:2", "<claim>:1:7", "<claim>:1:11", "<assumption 1>:1:6"]),
    ],
)
def test_all_places_are_told_at_once(claim, assumption, places):
    with pytest.raises(InputError) as caught:
        read_claim(claim, [assumption])
    assert re.findall(r"<[\w ]+>:\d+:\d+", str(caught.value)) == places


HEADER = "theorem t fix m, d : nat fix x > 0 fix f : real -> real fix A, B : set fix md : real let k = 2*m show "


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        (r"m(1 - x)^2 \le 2f(x)k(x + 1)", "m*(1 - x)^2 <= 2*f(x)*k*(x + 1)"),
        (r"\left(\frac{em}{d}\right)^d \le md", "(e*m/d)^d <= md"),
        (r"2^f(x) \le x[1] \land A \Delta B = A \ B", "2^f(x) <= x and A xor B = A minus B"),
        (r"\forall g \in \{x \mid |x| < 1\}: 2g \le 2", "forall g in {x : |x| < 1}: 2*g <= 2"),
    ],
)
def test_in_a_file_the_declarations_tell_a_product_from_a_value(printed, plain):
    first, second = (read_text(HEADER + text).theorems[0].claim.formula for text in (printed, plain))
    assert first is second


def test_latex_in_one_statement_leaves_the_others_plain():
    with pytest.raises(InputError, match=re.escape("write `2*x`")):
        read_text(r"theorem t fix x : real assume x \ge 0 show 2x >= 0 # \le")


@pytest.mark.parametrize("name", ["“nets.pac”", "„nets“", "‘nets.pac’"])
def test_curly_quotes_name_a_file(name):
    assert read_text(f"import {name}").imports[0].path.endswith("nets.pac")


VALUES = {"x": 1.3, "y": 2.1, "m": 1.7, "eps": 0.6}


def value(term):
    if term.op in ("num", "var"):
        return VALUES[term.data] if term.op == "var" else float(term.data)
    a, *b = map(value, term.args)
    unary = {"neg": a.__neg__, "ln": lambda: math.log(a), "exp": lambda: math.exp(a), "sqrt": lambda: math.sqrt(a)}
    return unary[term.op]() if not b else getattr(a, f"__{'truediv' if term.op == 'div' else term.op}__")(*b)


def careless(rng, is_latex, depth=2):
    """A product as people write it, with no signs and few brackets, and what they meant by it."""
    slash = "\\" * is_latex
    factors, meant = [rng.choice(["2", "3", "x", slash + "epsilon" if is_latex else "ε"])], []
    meant.append("eps" if len(factors[0]) > 1 or factors[0] == "ε" else factors[0])
    for _ in range(rng.randint(1, 2)):
        inner, sense = careless(rng, is_latex, depth - 1) if depth and rng.random() < 0.4 else ("y", "y")
        forms = [
            ("m", "m"),
            (f"(1 + {inner})", f"(1 + {sense})"),
            ("m^2", "m^2"),
            (f"{slash}ln^2(2 + {inner})", f"ln(2 + {sense})^2"),
        ]
        forms += [(f"{slash}log(2 + {inner})", f"ln(2 + {sense})"), (f"{slash}sqrt({inner})", f"sqrt({sense})")]
        text, sense = rng.choice(forms)
        factors.append(text)
        meant.append(sense)
    text, sense = " ".join(factors), "*".join(meant)
    forms = [(text, sense)] * 2 + [(f"1/{text}", f"1/({sense})"), (f"1/{text}", f"1/{sense}")]
    if depth == 2:
        forms.append((f"e^-{text}", f"exp(-{sense})"))
        forms += [(f"{slash}ln {text}", f"ln({sense})")] * ("ln" not in meant[1])  # ln x ln y is a product
    return rng.choice(forms)


def readings(text, doubts):
    """Of all that following the messages leads to. A message that offers no rewrite fails the test."""
    doubts.clear()
    try:
        return [value(formula(text).args[0])]
    except InputError as error:
        assert doubts, (text, error)
    _, whole, cause = min(doubts, key=lambda d: ("may be" in d.cause, d.whole.end - d.whole.start))
    rewrites = re.findall("`(.*?)`", re.split("(?i)write", cause)[1])
    return [found for new in rewrites for found in readings(text[: whole.start] + new + text[whole.end :], doubts)]


@pytest.mark.parametrize("is_latex", [False, True])
def test_every_rewrite_is_read_and_one_is_what_was_meant(is_latex, monkeypatch):
    doubts, refusal = [], transcripts._refusal
    monkeypatch.setattr(transcripts, "_refusal", lambda found: doubts.extend(found) or refusal(found))
    for seed in range(70):
        text, meant = careless(random.Random(seed), is_latex)
        if len(text) < 45:
            found = readings(text + (r" \le 1" if is_latex else " <= 1"), doubts)
            assert pytest.approx(value(formula(f"{meant} <= 1").args[0])) in found, text


PIECES = [
    *"xymei2 0(){}[]|^_+-/,!'<=.",
    "nt",
    "10",
    r"\ ",
    r"\log_",
    r"\sum_",
    r"\max_",
    r"\Pr_",
    r"\hat",
    r"\in",
    r"\ln",
]
PIECES += [
    r"\sqrt",
    r"\left",
    r"\dots",
    "{x}",
    "{i=1}",
    "(0,1)",
    "{}",
    "()",
    "εm",
    "²",
    "½",
    *spellings.TWO_GROUPS,
    *spellings.COMMANDS,
]


def test_any_text_is_read_or_refused_and_its_echo_means_the_same():
    read = 0
    for seed in range(800):
        rng = random.Random(seed)
        text = "".join(rng.choice(PIECES) + " " * rng.randrange(2) for _ in range(rng.randint(1, 5))) + r" \le 1"
        try:
            outline = read_claim(text)
        except InputError as error:
            assert error.position, text
        else:
            assert formula(outline.read_as[0]) is outline.claim.formula, text
            read += 1
    assert read > 20
