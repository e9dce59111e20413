"""Coq accepts what the kernel accepts, on nothing but its standard library's axioms."""

import re
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main
from pacproof.coq.exporting import certified, exported, write_project
from pacproof.coq.project import Exported
from pacproof.evidence.shipped import SHIPPED, proof_of_lemma
from pacproof.kernel.axioms import LEMMAS, axiom
from pacproof.kernel.rules import RULES
from tests.coq.random_steps import LAWS, joined, random_derivations
from tests.coq.running import coq, make, module_of

pytestmark = pytest.mark.slow
CERTIFICATES = Path(__file__).parents[1] / "certificates"
NAMES = Path(__file__).with_name("names.pac")
STANDARD = re.compile(
    r"""Classical_Prop\.classic
    | ClassicalEpsilon\.constructive_indefinite_description
    | FunctionalExtensionality\.functional_extensionality_dep
    | PropExtensionality\.propositional_extensionality
    | ClassicalDedekindReals\.(sig_not_dec|sig_forall_dec)
    | (PrimInt63|Uint63)\.\w+""",
    re.VERBOSE,
)


def assumptions(folder):
    listed = make(folder, "assumptions")
    assert listed.returncode == 0, listed.stderr
    return re.findall(r"^(\S+)\s*:\s", listed.stdout.partition("Axioms:\n")[2], re.MULTILINE)


def test_a_spread_of_theorems_with_every_rule_and_every_lemma(folder):
    frozen = [certified(path)[1] for path in sorted(CERTIFICATES.glob("version*/*.cert.json"))]
    inputs = {
        Path("certificates"): [theorem for theorem in frozen if theorem],
        Path("lemmas"): [Exported(name, proof_of_lemma(name)) for name in sorted(LEMMAS)],
        Path("library"): [Exported("boxed", SHIPPED.replayed("lemmas/logarithms.pac", "linear_beats_log"))],
        Path("names"): [exported(result.theorem, result.outline) for result in pacproof.check(NAMES).theorems],
    }
    assert {rule for theorems in inputs.values() for _, theorem, _ in theorems for rule in theorem.uses} >= {*RULES}

    write_project(inputs, folder)
    checked = make(folder)
    assert checked.returncode == 0, checked.stderr
    assert checked.stdout.count(": accepted by Coq") == sum(map(len, inputs.values()))
    assert {"rectangles", "Type_"} <= {*re.findall(r"(\w+): accepted by Coq", checked.stdout)}
    found = assumptions(folder)
    assert "Classical_Prop.classic" in found
    assert [name for name in found if not STANDARD.fullmatch(name)] == []


def test_an_axiom_that_is_slipped_in_shows_among_the_assumptions(folder, capsys):
    main(["export", "--to", "coq", "--out", str(folder), str(CERTIFICATES / "version1/enough_draws.cert.json")])
    stated = folder / "Theorems/enough_draws.v"
    stated.write_text(re.sub(r"Proof\..*", "Admitted.", stated.read_text()))
    assert [name for name in assumptions(folder) if not STANDARD.fullmatch(name)] == ["enough_draws.enough_draws"]


def test_random_steps(folder):
    derivations = list(random_derivations(seed=1, attempts=700))
    assert {steps[-1].rule for steps in derivations} >= {*RULES}
    checked = coq(folder, module_of(derivations).text())
    assert checked.returncode == 0, checked.stderr


def test_each_axiom_and_definition_at_its_own_variables(folder):
    checked = coq(folder, module_of(joined(name, [], axiom(name).variables) for name in LAWS).text())
    assert checked.returncode == 0, checked.stderr
