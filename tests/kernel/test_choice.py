"""A choice function and a law of probability never meet in one derivation."""

from pathlib import Path

import pytest

from pacproof import check, verify
from pacproof.kernel.axioms import SECTIONS, axiom
from pacproof.kernel.derivations import CHOICE, Step, accept
from pacproof.kernel.errors import Rejected
from tests.kernel.notation import term, terms

CERTIFICATES = Path(__file__).parents[1] / "certificates"
PLAIN, LAST = term("(eq x x)"), Step("reflexivity", (), terms("x"))
LAWS = [Step("measure", (), terms("D 1")), Step("expect.indicator", (), terms("D A"))]
ABOVE = "(choose b real (lt a b))"
CHOICES = {
    "an instance": [Step("reflexivity", (), terms(f"(lambda a real {ABOVE})"))],
    "a set's own member": [Step("reflexivity", (), terms("(lambda G (set real) (choose G))"))],
    "a substitution": [
        Step("reflexivity", (), terms("f")),
        Step("substitute", (0,), terms(f"f (lambda a real {ABOVE})")),
    ],
    "a generalisation": [Step("forall.witness", (), terms(f"(lambda a real (lt a {ABOVE}))"))],
    "inside a witness": [Step("reflexivity", (), terms(f"(choose a real (lt a {ABOVE}))"))],
    "under a binder of leibniz": [Step("leibniz", (), terms(f"(lambda c real (forall a real (lt c {ABOVE}))) x y"))],
    "a side of leibniz": [
        Step(
            "leibniz",
            (),
            terms(f"(lambda g (fun real real) (lt 0 (choose b real (lt (g 0) b)))) f (lambda a real {ABOVE})"),
        )
    ],
}
WITNESSES = [
    Step("exists.witness", (), terms("(lambda b real (lt x b))")),
    Step("reflexivity", (), terms("(lambda a real (add a (choose b real (lt x b))))")),
    Step("leibniz", (), terms(f"(lambda a real (lt 0 {ABOVE})) x y")),
]


def citing(*steps):
    return Step("cite", (), (), accept(PLAIN, [*steps, LAST]))


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("way", CHOICES)
def test_each_is_accepted_alone_and_never_with_the_other(way, law):
    choice = CHOICES[way]
    for steps in (
        [*choice, law],
        [citing(citing(*choice)), law],
        [*choice, citing(law)],
        [citing(*choice), citing(law)],
    ):
        with pytest.raises(Rejected, match="not measurable"):
            accept(PLAIN, [*steps, LAST])


@pytest.mark.parametrize("witness", WITNESSES)
def test_one_witness_is_no_choice_function(witness):
    assert CHOICE not in accept(PLAIN, [witness, *LAWS, LAST]).uses


def test_no_axiom_has_a_choice_function():
    assert [name for name in SECTIONS if any(literal.has_choice for literal in axiom(name).clause)] == []


def test_the_well_ordering_of_the_line_gives_no_atom():
    result = verify(CERTIFICATES.parent / "cases" / "faults" / "atom.cert.json")
    assert (result.verdict, "not measurable" in result.reason) == ("rejected", True)


def test_the_search_may_rewrite_inside_a_witness(tmp_path):
    text = (CERTIFICATES / "version1" / "samples.pac").read_text()
    (path := tmp_path / "witness.pac").write_text(text[text.index("theorem rewritten_witness") :])
    (result,) = check(path).theorems
    assert (result.verdict, CHOICE in result.theorem.uses) == ("proved", False)
