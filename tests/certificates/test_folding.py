"""A `define` stays folded in a certificate, and means its body whatever it is called."""

import json

import pytest

from pacproof import certify, verify
from pacproof.errors import InputError
from pacproof.kernel.definedness import obligation
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.derivations import Step, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import bound, defined, make, specialize
from pacproof.kernel.types import REAL, T
from tests.certificates.handmade import add_term, verified
from tests.kernel.notation import term

TEXT = """
define half(x) = x/2
define small(x) = ln(half(x)) < x
theorem t fix a : real assume a > 0 show small(a) and half(a) < a
"""


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    (path := tmp_path_factory.mktemp("folded") / "t.pac").write_text(TEXT)
    return certify(path, out=path.parent)["t"]


def row_of(fields, name):
    return next(row for row in fields["terms"] if row[:2] == ["defined", name])


def test_the_statement_is_given_written_out_and_folded(certificate):
    result = verify(certificate)
    assert (result.verdict, result.claim) == ("proved", "ln(a/2) < a and a/2 < a")
    assert result.folded.splitlines() == [
        "define half(x : real) = x/2",
        "define small(x : real) = ln(half(x)) < x",
        "assume 0 < a",
        "show small(a) and half(a) < a",
    ]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (TEXT, "proved"),
        (TEXT.replace("half", "part"), "proved"),
        ("theorem t fix a : real assume a > 0 show ln(a/2) < a and a/2 < a", "proved"),
        (TEXT.replace("x/2", "2*x"), "rejected"),
    ],
)
def test_against_compares_bodies_and_not_names(certificate, tmp_path, text, verdict):
    (tmp_path / "other.pac").write_text(text)
    assert verify(certificate, against=tmp_path / "other.pac").verdict == verdict


def test_another_body_is_another_statement(certificate):
    fields = json.loads(certificate.read_text())
    fields["terms"][fields["terms"].index(["num", "2"])] = ["num", "1/2"]
    assert verified(fields).verdict == "rejected"


@pytest.mark.parametrize("name", ["small", "a", "x\nshow false"])
def test_a_name_with_two_readings_is_not_printed(tmp_path, name):
    (path := tmp_path / "t.pac").write_text(
        "define half(x) = x/2 define small(x) = x/3 theorem t fix a : real show half(a) + 1 > small(a)*3/2"
    )
    fields = json.loads(certify(path, out=tmp_path)["t"].read_text())
    assert verified(fields).folded
    row_of(fields, "half")[1] = name
    result = verified(fields)
    assert (result.verdict, result.folded) == ("proved", "")


def test_a_definition_on_both_sides_of_an_operator_is_printed_once(tmp_path):
    (path := tmp_path / "t.pac").write_text("define two = 2 theorem t show two + two = 4")
    assert verify(certify(path, out=tmp_path)["t"]).folded.splitlines() == ["define two = 2", "show two + two = 4"]


def test_a_definition_cannot_refer_to_itself(certificate):
    fields = json.loads(certificate.read_text())
    add_term(fields, "defined", "loop", 0, len(fields["terms"]))
    with pytest.raises(InputError, match="earlier row"):
        verified(fields)


def test_a_header_that_needs_a_body_is_certified_written_out(tmp_path):
    (path := tmp_path / "t.pac").write_text(
        """define positives(R : sequence of real, c : set of real) = R inter c
        theorem t fix S : sequence of real fix c : set of real show S inter c subset box(positives(S, c))"""
    )
    result = verify(certify(path, out=tmp_path)["t"], against=path)
    assert (result.verdict, result.folded) == ("proved", "")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (term("(lambda a real (add a x))"), "free variable"),
        (bound(0, REAL), "free variable"),
        (term("(lambda G (set real) (choose G))"), "may not choose"),
        (term("(choose a real (lt 0 a))"), "may not choose"),
    ],
)
def test_a_bad_definition_is_rejected(body, cause):
    with pytest.raises(Rejected, match=cause):
        defined("c", 0, body)


def test_one_name_for_two_bodies_equates_nothing():
    assert defined("c", 0, term("0")) is not defined("c", 0, term("1"))


def test_a_type_in_the_body_alone_still_tells_constants_apart():
    body = term("(forall a T (forall b T (eq a b)))")
    special = specialize(defined("single", 0, body), {T: REAL})
    assert special.op == "defined" and unfolded(special) is specialize(body, {T: REAL})


def test_folding_hides_no_condition():
    folded = make("app", defined("log", 1, term("(lambda a real (ln a))")), term("x"))
    statement = make("eq", folded, folded)
    assert obligation(statement).args == (term("(lt 0 x)"), statement)
    with pytest.raises(Rejected, match="do not end"):
        accept(statement, [Step("reflexivity", (), (folded,))])
