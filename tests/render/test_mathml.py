from pathlib import Path
from xml.etree import ElementTree

import pytest

from pacproof.language.parsing import parse
from pacproof.language.syntax import Source
from pacproof.render.mathml import typeset

SHAPES = {"mfrac": "frac[{}|{}]", "msup": "pow[{}|{}]", "msub": "sub[{}|{}]", "msqrt": "root[{}]"}


def flat(element):
    parts = [flat(child) for child in element]
    return SHAPES[element.tag].format(*parts) if element.tag in SHAPES else (element.text or "") + "".join(parts)


def read_back(node):
    return flat(ElementTree.fromstring(f"<p>{typeset(node).replace('<wbr>', '')}</p>"))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("m >= 4/eps * ln(4/delta)", "m≥frac[4|ε]⋅ln(frac[4|δ])"),
        ("a*b/c*d/f", "frac[a⋅b|c]⋅frac[d|f]"),
        ("a/b/c", "frac[frac[a|b]|c]"),
        ("a/(b*c)", "frac[a|b⋅c]"),
        ("(a + b)*c/(d - 1)", "frac[(a+b)⋅c|d−1]"),
        (f"({'a + ' * 12}b)/2", f"({'a+' * 12}b)/2"),
        ("a - (b - c)", "a−(b−c)"),
        ("(1 - x)^(m + 1) < -x^2", "pow[(1−x)|m+1]<−pow[x|2]"),
        ("(a^b)^c != a^b^c", "pow[(pow[a|b])|c]≠pow[a|pow[b|c]]"),
        ("sqrt(abs(x)) <= ceil(log2(|H|))", "root[|x|]≤⌈sub[log|2](|H|)⌉"),
        ("h xor c subset {p in c : p[1] < eps1}", "h△c⊆{p∈c:sub[p|1]<sub[ε|1]}"),
        ("forall g in H: not S meets g implies x not in A", "∀g∈H:notSmeetsg⟹x∉A"),
        ("Pr[T ~ D^k](T misses A) = if a iff b then 1 else 0", "Pr[T∼pow[D|k]](TmissesA)=ifa⟺bthen1else0"),
        ("forall n : nat, x, y : T: x = y", "∀n:ℕ,x,y:T:x=y"),
        ("sum(i, j in A : norm(u)^2)", "sum(i,j∈A:pow[‖u‖|2])"),
        ("E[S ~ D, V ~ D](x given F) = Pr[V](F)", "E[S∼D,V∼D](xgivenF)=Pr[V](F)"),
        ("X ~ [P(i)/2 for i in 1..m]", "X∼[frac[P(i)|2]fori∈1..m]"),
        (r"\log_{b}(x)", "sub[log|b](x)"),
        ("if F then G", "ifFthenG"),
        ("sum(i in 1..n : f(i, Delta'))", "sum(i∈1..n:f(i,Δ′))"),
    ],
)
def test_a_formula_keeps_its_structure(formula, expected):
    assert read_back(parse(Source("", formula), "claims")) == expected


def test_no_name_or_number_of_a_proof_is_lost():
    for path in (Path(__file__).parents[1] / "cases" / "proofs").glob("*.pac"):
        for node in parse(Source("", path.read_text(encoding="utf-8")), "document").walk():
            if node.kind == "relation":
                shown = read_back(node)
                leaves = [part.word for part in node.walk() if part.kind == "NUMBER" or len(part.word) == 1]
                assert all(word in shown for word in leaves if word.isalnum()), node.text
