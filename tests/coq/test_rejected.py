"""The check can fail: with a fault planted in pacproof, which then says `proved`, Coq refuses the export."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main
from pacproof.kernel import derivations, derivatives, rules
from pacproof.kernel.derivations import Step, replay
from pacproof.kernel.errors import Rejected
from tests.coq.running import coq, make, module_of
from tests.kernel.notation import terms

pytestmark = pytest.mark.slow
ENOUGH_DRAWS = Path(__file__).parents[1] / "certificates/version1/enough_draws.cert.json"


def allow_anything(monkeypatch, *modules):
    for module in modules:
        monkeypatch.setattr(module, "require", lambda *_: None)


@pytest.mark.parametrize(
    ("old", "new", "refused"),
    [
        # True of every distribution of finite support.
        ("(given (lt 0 a) (lt a (mass D A)))", "(given (lt 0 a) (le a (mass D A)))", "Quantiles.v"),
        ("(section logic\n", "(section logic\n(novel ((a real)) (given) (le a a))", "novel_holds was not found"),
    ],
    ids=["a false axiom", "a new axiom with no proof"],
)
def test_an_axiom_needs_its_proof(folder, tmp_path, old, new, refused):
    copy = shutil.copytree(Path(pacproof.__file__).parent, tmp_path / "planted/pacproof")
    text = (copy / "kernel/axioms.txt").read_text()
    assert text.count(old) == 1
    (copy / "kernel/axioms.txt").write_text(text.replace(old, new))
    command = [sys.executable, "-m", "pacproof", "export", "--to", "coq", "--out", folder, ENOUGH_DRAWS]
    subprocess.run(command, cwd=copy.parent, check=True)
    checked = make(folder)
    assert checked.returncode != 0
    assert refused in checked.stderr


BAD_EVIDENCE = {
    "connective": [Step("connective", (), terms("(not (or P Q)) P"))],
    "resolve": [Step("trichotomy", (), terms("x y")), Step("resolve", (0,), terms("(eq x y)"))],
    "add_up": [Step("add_up", (), terms("1 (le x y) 1 (le y x)"))],
    "integer": [Step("integer", (), terms("(mul 1/2 x)"))],
    "enclose": [Step("enclose", (), terms("(le (exp 1) 27/10) 10"))],
    "enclose_box": [Step("enclose_box", (), terms("(le (exp x) 1/2) 10 0 x 1"))],
}


@pytest.mark.parametrize("rule", BAD_EVIDENCE)
def test_a_rule_that_checks_nothing(folder, monkeypatch, rule):
    with pytest.raises(Rejected):
        replay(BAD_EVIDENCE[rule])
    allow_anything(monkeypatch, rules, derivatives)
    monkeypatch.setitem(rules.RULES, "resolve", lambda _, given: given)
    refusal = {"connective": "tauto failed", "resolve": "no_such_hypothesis"}.get(rule, '"true = true"')
    assert refusal in coq(folder, module_of([BAD_EVIDENCE[rule]]).text()).stderr


def test_a_wrong_derivative(folder, monkeypatch):
    steps = [Step("increasing", (), terms("(lambda u real (neg u)) (le x y)"))]
    assert coq(folder, module_of([steps]).text()).returncode == 0
    monkeypatch.setattr(derivatives, "_partial", lambda *_: (*terms("1"), None))
    assert coq(folder, module_of([steps]).text()).returncode != 0


def test_a_certificate_with_a_stronger_statement(folder, tmp_path, monkeypatch, capsys):
    fields = json.loads(ENOUGH_DRAWS.read_text())
    known = fields["terms"]
    assert known[fields["statement"]][0] == "implies"
    fields["statement"] = known[fields["statement"]][2]  # with no assumptions
    (forged := tmp_path / "forged.cert.json").write_text(json.dumps(fields))
    command = ["export", "--to", "coq", "--out", str(folder), str(forged)]
    assert main(command) == 1
    assert "rejected (the steps do not end in the statement), not exported" in capsys.readouterr().out

    allow_anything(monkeypatch, derivations)
    assert main(command) == 0
    checked = make(folder)
    assert checked.returncode != 0
    assert "Evidence/Of_forged.v" in checked.stderr
    assert "accepted" not in checked.stdout


def test_a_statement_that_is_edited_after_the_export(folder, capsys):
    main(["export", "--to", "coq", "--out", str(folder), str(ENOUGH_DRAWS)])
    assert make(folder).stdout.endswith("enough_draws: accepted by Coq\n")
    stated = folder / "Theorems/enough_draws.v"
    stated.write_text(stated.read_text().replace("176 <= m", "175 <= m"))
    checked = make(folder)
    assert checked.returncode != 0
    assert "Theorems/enough_draws.v" in checked.stderr
