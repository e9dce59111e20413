import re

import pytest

from pacproof.render.prose import typeset_prose


def outline(text):
    """With each formula between dollars, and no markup."""
    html = typeset_prose(text, ["a", "x", "A", "D", "S"]).replace("</math><wbr>", "").replace("</math>", "$")
    return re.sub("<.*?>", "", re.sub(r"(^|(?<= ))<math.*?>", "$", html))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "With A = {#0, #1}, and D putting 1 on #0: it is false.",
            "With $A={#0,#1}$, and $D$ putting $1$ on $#0$: it is false.",
        ),
        ("a power has no value in ln(x - 1), as a is 0.", "a power has no value in $ln(x−1)$, as $a$ is $0$."),
        ("S = [#1, #0] and x not in A, yet eps >= -0.5.", "$S=[#1,#0]$ and $x∉A$, yet $ε≥−0.5$."),
        ("f = (#0 -> 1, else 2)", "$f=(#0→1,otherwise→2)$"),
        ("A = {1, 3 more} and Pr(...) <u> & (", "$A$ = {1, 3 more} and Pr(...) &lt;u&gt; &amp; ("),
    ],
)
def test_formulas_are_typeset_and_words_stay(text, expected):
    assert outline(text) == expected
