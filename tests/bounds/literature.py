"""Inequalities of concentration and generalisation, in LaTeX, each with the bound that is usually printed for it.

They were typed by a model, from memory. Where the textbooks stop at the inequality, the bound is the one that their
lemma on x >= a ln(x) + b, or an equal share for each term, would give.
"""

from typing import NamedTuple

from pacproof import derive
from pacproof.language.reading import read_claim

UNIT = r"0 < \varepsilon < 1, 0 < \delta < 1"


class Case(NamedTuple):
    """`printed` follows from the inequality if `is_consequence`, and else it is enough for it."""

    title: str
    inequality: str
    name: str
    assume: str
    printed: str
    is_consequence: bool = False


# fmt: off
TWENTY = [
    Case("Hoeffding", r"2 e^{-2 n \varepsilon^2} \le \delta", "n", UNIT,
         r"n \ge \frac{\ln(2/\delta)}{2 \varepsilon^2}"),
    Case("Occam", r"|\mathcal{H}| (1 - \varepsilon)^m \le \delta", "m", UNIT + r", |\mathcal{H}| \ge 1",
         r"m \ge \frac{1}{\varepsilon} \left(\ln |\mathcal{H}| + \ln \frac{1}{\delta}\right)"),
    Case("Union of Hoeffding bounds", r"2 M \exp\left(-2 \varepsilon^2 N\right) \leq \delta", "eps",
         UNIT + r", M \ge 1, N \ge 1", r"\varepsilon \ge \sqrt{\frac{1}{2N} \ln \frac{2M}{\delta}}"),
    Case("McDiarmid", r"\exp\left(-\frac{2 t^2}{n c^2}\right) \le \delta", "t",
         r"t > 0, c > 0, n \ge 1, 0 < \delta < 1", r"t \ge c \sqrt{\frac{n \ln(1/\delta)}{2}}"),
    Case("Bernstein, deviation",
         r"\exp\left(-\frac{n \varepsilon^2}{2 \sigma^2 + 2 b \varepsilon / 3}\right) \le \delta", "eps",
         r"\varepsilon > 0, \sigma > 0, b > 0, n \ge 1, 0 < \delta < 1",
         r"\varepsilon \ge \sqrt{\frac{2 \sigma^2 \ln(1/\delta)}{n}} + \frac{2 b \ln(1/\delta)}{3 n}"),
    Case("Bernstein, size",
         r"2 \exp\left(-\frac{n \varepsilon^2 / 2}{\sigma^2 + M \varepsilon / 3}\right) \le \delta", "n",
         UNIT + r", \sigma > 0, M > 0",
         r"n \ge \frac{2 \sigma^2 + 2 M \varepsilon / 3}{\varepsilon^2} \ln \frac{2}{\delta}"),
    Case("Multiplicative Chernoff", r"\exp\left(-\frac{\gamma^2 \mu}{2 + \gamma}\right) \le \delta", "gamma",
         r"\gamma > 0, \mu > 0, 0 < \delta < 1",
         r"\gamma \ge \sqrt{\frac{2 \ln(1/\delta)}{\mu}} + \frac{\ln(1/\delta)}{\mu}"),
    Case("Vapnik and Chervonenkis", r"4 \left(\frac{2 e m}{d}\right)^d e^{-m \varepsilon^2 / 8} \le \delta", "m",
         UNIT + r", d \ge 1",
         r"m \ge \frac{16}{\varepsilon^2} \left(d \ln \frac{32}{\varepsilon^2} + \ln \frac{4}{\delta}\right)"),
    Case("VC, polynomial growth",
         r"\sqrt{\frac{8}{N} \ln \frac{4 \left((2N)^d + 1\right)}{\delta}} \le \varepsilon", "N", UNIT + r", d \ge 1",
         r"N \ge \frac{16}{\varepsilon^2} \left(d \ln \frac{32 d}{\varepsilon^2} + \ln \frac{8}{\delta}\right)"),
    Case("VC, by Rademacher averages",
         r"\sqrt{\frac{2 d \ln \frac{e m}{d}}{m}} + \sqrt{\frac{\ln \frac{1}{\delta}}{2 m}} \le \varepsilon", "m",
         UNIT + r", d \ge 1",
         r"m \ge \frac{16 d}{\varepsilon^2} \ln \frac{16}{\varepsilon^2}"
         r" + \frac{2}{\varepsilon^2} \ln \frac{1}{\delta}"),
    Case("Empirical Bernstein",
         r"\sqrt{\frac{2 V \ln(2/\delta)}{n}} + \frac{7 \ln(2/\delta)}{3 (n - 1)} \le \varepsilon", "n",
         UNIT + r", V > 0, n \ge 2",
         r"n \ge \frac{8 V \ln(2/\delta)}{\varepsilon^2} + \frac{14 \ln(2/\delta)}{3 \varepsilon} + 1"),
    Case("PAC-Bayes-kl", r"\mathrm{kl}(q, p) \le \frac{K + \ln \frac{2 \sqrt{n}}{\delta}}{n}", "p",
         r"0 \le q \le p, 0 < p < 1, K \ge 0, n \ge 1, 0 < \delta < 1",
         r"p \le q + \sqrt{\frac{K + \ln \frac{2 \sqrt{n}}{\delta}}{2 n}}", is_consequence=True),
    Case("McAllester", r"\sqrt{\frac{K + \ln \frac{2 \sqrt{n}}{\delta}}{2 n}} \le \varepsilon", "n",
         UNIT + r", K \ge 0",
         r"n \ge \frac{1}{\varepsilon^2} \left(K + \ln \frac{2}{\delta \varepsilon}\right)"),
    Case("Wilson", r"|p - q| \le z \sqrt{\frac{p (1 - p)}{n}}", "p",
         r"0 \le p \le 1, 0 \le q \le 1, z > 0, n \ge 1",
         r"\frac{q + \frac{z^2}{2n} - z \sqrt{\frac{q \cdot (1 - q)}{n} + \frac{z^2}{4 n^2}}}{1 + \frac{z^2}{n}} \le p"
         r"\le \frac{q + \frac{z^2}{2n} + z \sqrt{\frac{q \cdot (1 - q)}{n} + \frac{z^2}{4 n^2}}}{1 + \frac{z^2}{n}}"),
    Case("Relative deviation", r"L \le R + \sqrt{\frac{2 L \ln(1/\delta)}{m}}", "L",
         r"L \ge 0, R \ge 0, m \ge 1, 0 < \delta < 1",
         r"L \le R + \sqrt{\frac{2 R \ln(1/\delta)}{m}} + \frac{2 \ln(1/\delta)}{m}", is_consequence=True),
    Case("Cantelli", r"\frac{\sigma^2}{\sigma^2 + t^2} \le \delta", "t", r"t > 0, \sigma > 0, 0 < \delta < 1",
         r"t \ge \sigma \sqrt{\frac{1 - \delta}{\delta}}"),
    Case("Sub-exponential tail",
         r"2 \exp\left(-c N \min\left(\frac{t^2}{K^2}, \frac{t}{K}\right)\right) \le \delta", "t",
         r"t > 0, c > 0, K > 0, N \ge 1, 0 < \delta < 1",
         r"t \ge K \max\left(\sqrt{\frac{\ln(2/\delta)}{c N}}, \frac{\ln(2/\delta)}{c N}\right)"),
    Case("Sample compression", r"m^k \cdot (1 - \varepsilon)^{m - k} \le \delta", "m", UNIT + r", k \ge 1",
         r"m \ge \frac{2}{\varepsilon} \ln \frac{1}{\delta} + 2 k"
         r" + \frac{2 k}{\varepsilon} \ln \frac{2 k}{\varepsilon}"),
    Case("Median of means", r"\sigma \sqrt{\frac{4}{\lfloor n / k \rfloor}} \le \varepsilon", "n",
         r"\sigma > 0, \varepsilon > 0, k \ge 1, n \ge k",
         r"n \ge k \left\lceil \frac{4 \sigma^2}{\varepsilon^2} \right\rceil"),
    Case("Blumer, Ehrenfeucht, Haussler and Warmuth",
         r"2 \left(\frac{2 e m}{d}\right)^d 2^{-\varepsilon m / 2} \le \delta", "m", UNIT + r", d \ge 1",
         r"m \ge \max\left(\frac{4}{\varepsilon} \log_2 \frac{2}{\delta},"
         r"\frac{8 d}{\varepsilon} \log_2 \frac{13}{\varepsilon}\right)"),
]

# Written down after `derive` had been fitted to those above. The benchmark counts them apart.
FRESH = [
    Case("Dvoretzky, Kiefer, Wolfowitz and Massart", r"2 e^{-2 n \lambda^2} \le \alpha", "lambda",
         r"\lambda > 0, n \ge 1, 0 < \alpha < 1", r"\lambda \ge \sqrt{\frac{\ln(2/\alpha)}{2 n}}"),
    Case("Johnson and Lindenstrauss", r"n^2 \exp\left(-\frac{k}{4} (\varepsilon^2 - \varepsilon^3)\right) \le \delta",
         "k", UNIT + r", n \ge 2", r"k \ge \frac{4 \ln(n^2/\delta)}{\varepsilon^2 - \varepsilon^3}"),
    Case("Laurent and Massart", r"2 \sqrt{D x} + 2 x \le t", "x", r"D \ge 1, t > 0, x \ge 0",
         r"x \le \frac{\left(\sqrt{D + 2 t} - \sqrt{D}\right)^2}{4}"),
    Case("Serfling", r"\exp\left(-\frac{2 n \varepsilon^2}{1 - (n - 1)/N}\right) \le \delta", "n",
         UNIT + r", N \ge 1, 1 \le n \le N",
         r"n \ge \frac{(N + 1) \ln(1/\delta)}{2 N \varepsilon^2 + \ln(1/\delta)}"),
    Case("Covering numbers",
         r"2 \left(\frac{3 R}{\varepsilon}\right)^d \exp\left(-\frac{m \varepsilon^2}{8 M^2}\right) \le \delta", "m",
         UNIT + r", R \ge 1, M > 0, d \ge 1",
         r"m \ge \frac{8 M^2}{\varepsilon^2} \left(d \ln \frac{3 R}{\varepsilon} + \ln \frac{2}{\delta}\right)"),
    Case("Margins", r"\frac{2 r \Lambda}{\rho \sqrt{m}} + 3 \sqrt{\frac{\ln \frac{2}{\delta}}{2 m}} \le \varepsilon",
         "m", UNIT + r", r > 0, \Lambda > 0, \rho > 0",
         r"m \ge \frac{1}{\varepsilon^2} \left(\frac{2 r \Lambda}{\rho} + 3 \sqrt{\frac{\ln(2/\delta)}{2}}\right)^2"),
    Case("Uniform stability",
         r"2 \beta + (4 m \beta + M) \sqrt{\frac{\ln(1/\delta)}{2 m}} \le \varepsilon", "beta",
         UNIT + r", M > 0, m \ge 1, \beta \ge 0",
         r"\beta \le \frac{\varepsilon - M \sqrt{\ln(1/\delta)/(2 m)}}{2 + \sqrt{8 m \ln(1/\delta)}}"),
    Case("AdaBoost", r"(1 - 4 \gamma^2)^{T/2} < \frac{1}{m}", "T", r"0 < \gamma < 1/2, m \ge 2",
         r"T > \frac{\ln m}{2 \gamma^2}"),
    Case("Successive elimination", r"4 \sqrt{\frac{\ln(4 K t^2/\delta)}{t}} \le \Delta_i", "t",
         r"0 < \Delta_i < 1, 0 < \delta < 1, K \ge 2, t \ge 1",
         r"t \ge \frac{32}{\Delta_i^2} \left(2 \ln \frac{64}{\Delta_i^2} + \ln \frac{4 K}{\delta}\right)"),
    Case("Catoni", r"\frac{1 - e^{-C q - B}}{1 - e^{-C}} \le p", "q", r"C > 0, B > 0, 0 < p < 1",
         r"q \le -\frac{\ln\left(1 - p \cdot (1 - e^{-C})\right) + B}{C}"),
]
# fmt: on


def answer_to(case):
    """The derivation, and the part of it that stands for the printed bound."""
    result = derive(case.inequality, case.name, assume=case.assume)
    if case.is_consequence and result.converse != "proved":
        return result, result.consequences[0].solution if result.consequences else None
    return result, result.solution


def length_ratio(case, answer):
    """Of the characters, with both in plain spelling and without spaces."""
    printed = read_claim(case.printed, [case.assume]).read_as[0]
    return len(answer.replace(" ", "")) / len(printed.replace(" ", ""))
