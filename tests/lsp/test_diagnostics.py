"""What the server says of a text as it changes."""

import pytest
from lsprotocol import types

from tests.shortcuts import check_text

pytestmark = pytest.mark.asyncio(loop_scope="session")

CHAIN = """theorem chain
  fix x, y : real
  assume 0 < x < 1 and y > 2
  show x < y + 1
proof
  have small: x*x < x
  have x < 1
    < y
    < y + 1
qed
"""
LEMMA = "lemma half\n  fix a : real\n  assume a > 0\n  show a/2 < a\n"
USER = "theorem user\n  fix b : real\n  assume b > 1\n  show b/2 < b + 1\nproof\n  have b/2 < b by half\nqed\n"
# True, and beyond the search, which gives up after many seconds.
SLOW = """theorem slow
  fix eps : real   fix m : nat   fix D : distribution   draw S ~ D^m   fix A : set
  assume 0 < eps < 1 and m >= 1
  show eps < 2
proof
  have Pr(freq(S, A) <= (1 - eps)*D(A)) <= exp(-m*D(A)*eps^2/2)
  have eps < 3
qed
"""


async def test_a_false_link_is_an_error_on_its_own_span_with_the_counterexample(editor):
    buffer = editor.open(CHAIN)
    assert await buffer.checked() == []
    buffer.replace("    < y\n", "    < y - 2\n")
    assert await buffer.checked() == [("< y - 2", "refuted")]
    (step,) = [step for step in check_text(buffer.text).theorems[0].steps if step.is_faulty]
    assert buffer.messages == [f"refuted: {step.reason}"] and "y = " in step.reason
    assert buffer.published[-1].diagnostics[0].severity == types.DiagnosticSeverity.Error
    assert all(params.diagnostics for params in buffer.published if params.version == 2)
    buffer.replace("y - 2", "y - 1")
    assert await buffer.checked() == []
    assert buffer.status.theorems.proved == 1


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_positions_count_utf16_units_on_the_editors_lines(editor, newline):
    text = "\ufeff# 🎲 \f\u2028\ntheorem t fix ε, 𝛿 : ℝ assume 0 < ε ≤ 𝛿 show ε ≤ 2·𝛿\n"
    text += "proof\n  have 𝛿 ≥ ε  have 𝛿² ≥ 0\nqed\n"
    buffer = editor.open(text.replace("\n", newline))
    assert await buffer.checked() == []
    buffer.replace("² ≥ 0", "² ≥ ε")
    assert await buffer.checked() == [("𝛿² ≥ ε", "refuted")]
    assert "**proved** `𝛿 ≥ ε`" in await buffer.hover("have 𝛿 ‸≥ ε")


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ("a/2 < a", "a/2 < < a", "<"),
        ("a/2 < a", "(a/2 < a", "("),
        ("a/2 < a", "a/2 <", "<"),
        ("a > 0", "c > 0", "c"),
        ("a > 0", "a > 0;", ";"),
        ("lemma half", "lemmma half", "lemmma"),
        ("lemma half", "lemma chain", "chain"),
    ],
)
async def test_a_mistake_in_one_theorem_leaves_the_others_checked(editor, old, new, word):
    false = CHAIN.replace("x*x < x", "x*x > x")
    buffer = editor.open(false + LEMMA.replace(old, new) + false.replace("chain", "again"))
    assert await buffer.checked() == [("x*x > x", "refuted"), (word, "input"), ("x*x > x", "refuted")]


async def test_statements_are_cut_as_the_parser_cuts_them(editor):
    named = "theorem a fix x,\n lemma : real assume\n lemma > x show x <\n lemma + 1\n"
    buffer = editor.open(f"{named}THEOREM b show 1 < 2 theorem c show 2 < 1 # theorem d\n")
    assert await buffer.checked() == [("2 < 1", "refuted")]
    assert buffer.status.theorems.proved == 2


async def test_a_step_that_cites_a_failed_lemma_fails_until_that_is_mended(editor):
    buffer = editor.open(LEMMA + USER)
    assert await buffer.checked() == []
    buffer.replace("a > 0", "a >= 0")
    assert await buffer.checked() == [("a/2 < a", "refuted"), ("b/2 < b", "unproved")]
    buffer.replace("lemma", "\n\nlemma")
    await buffer.checked()
    assert "It cites half (proof.pac:3), which is refuted." in buffer.messages[1]
    buffer.replace("a >= 0", "a >= ")
    assert [code for _, code in await buffer.checked()] == ["input", "unproved"]
    buffer.replace("a >= ", "a > 0")
    assert await buffer.checked() == []


async def test_an_import_is_read_from_the_editor_while_it_is_open_and_else_from_the_disk(editor):
    (path := editor.folder / "halves.pac").write_text(f"define less(x) = x - 1\n{LEMMA}")
    user = editor.open(f'import "halves.pac"\n{USER}theorem uses show less(3) = 2\n')
    assert await user.checked() == []
    halves = editor.open(path.read_text(), "halves.pac")
    halves.replace("x - 1", "x - 2")
    await editor.until(lambda: user.marks(user.published[-1]) == [("less(3) = 2", "refuted")])
    halves.close()
    await editor.until(lambda: not user.published[-1].diagnostics and not halves.published[-1].diagnostics)
    path.write_text(f"define less(x) = x - 1\n{LEMMA}lemma broken show <\n")
    event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    await editor.until(lambda: user.marks(user.published[-1]) == [('"halves.pac"', "input")])
    assert user.messages[0].startswith("halves.pac:6:")
    assert {params.version for params in user.published} == {1}


async def test_texts_that_were_never_saved_are_checked_and_can_be_imported(editor):
    user = editor.open(f"import fresh\n{USER}")
    assert ("fresh", "input") in await user.checked()
    fresh = editor.open(LEMMA, "fresh.pac")
    await editor.until(lambda: not user.published[-1].diagnostics)
    fresh.replace("lemma", "import proof\nlemma")
    await fresh.checked()
    assert "circular" in fresh.messages[0]
    assert await editor.open("theorem t show 1 > 2", "untitled:Untitled-1").checked() == [("1 > 2", "refuted")]


async def test_work_on_an_old_version_is_dropped_and_the_edited_step_goes_first(editor):
    buffer = editor.open(CHAIN.replace("x*x < x", "x*x > x") + SLOW)
    await editor.until(lambda: buffer.published)
    assert buffer.marks(buffer.published[0]) == [("x*x > x", "refuted")] and not buffer.status.done
    buffer.replace("eps < 3", "eps < 1/3")
    await editor.until(lambda: buffer.published[-1].version == 2)
    assert buffer.marks(buffer.published[-1]) == [("x*x > x", "refuted"), ("eps < 1/3", "refuted")]
    buffer.replace("Pr(freq(S, A) <= (1 - eps)*D(A)) <= exp(-m*D(A)*eps^2/2)", "eps > 0")
    assert await buffer.checked() == [("x*x > x", "refuted"), ("eps < 1/3", "refuted")]
    assert "unproved" not in {found.code for params in buffer.published for found in params.diagnostics}


async def test_after_any_typing_the_verdicts_are_those_of_the_command(editor):
    buffer = editor.open(CHAIN + LEMMA + USER)
    await buffer.checked()
    typed = "  have small: x*x < x"
    for letter in "\n  have y < x + 2  # no\n  have y < 3":
        buffer.replace(typed, typed := typed + letter)
    found = await buffer.checked()
    steps = [step for theorem in check_text(buffer.text).theorems for step in theorem.steps]
    assert found == [(step.text, step.verdict) for step in steps if step.is_faulty] == [("y < x + 2", "refuted")]
    assert "leans on line 7" in await buffer.hover("y ‸< 3")
    versions = [params.version for params in buffer.published]
    assert versions == sorted(versions)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fix x : real assume 1/x > 0 show x > 0", [("1/x > 0", "undefined")]),
        ("fix x : real assume x > 1, x < 0 show x = 5", [("x = 5", "vacuous")]),
        ("fix x : real show x > 0 proof have x = x qed", [("qed", "refuted")]),
        ("fix x : real show x > 0 proof have x > 1 qed", [("x > 0", "refuted"), ("x > 1", "refuted")]),
        ("fix x : real show x*x >= 0 proof case x > 0 end case x < 0 end qed", [("case x > 0", "refuted")]),
        ("show 1 < 2 proof obtain t with t*t < 0 qed", [("obtain t with t*t < 0", "refuted")]),
        ("show 1 < 2 proof have 2 < 3 by nothing qed", [("nothing", "input")]),
        ("show 1 < 2 expect refuted", [("expect refuted", "expect")]),
    ],
)
async def test_each_kind_of_failure_has_its_span(editor, text, expected):
    assert await editor.open(f"theorem t {text}").checked() == expected


async def test_a_failure_that_is_expected_is_no_error(editor):
    await (buffer := editor.open("theorem t show 2 < 1 expect refuted")).checked()
    assert [found.severity for found in buffer.published[-1].diagnostics] == [types.DiagnosticSeverity.Information]


async def test_an_empty_text_is_fine_and_a_huge_one_is_refused(editor):
    buffer = editor.open("")
    assert await buffer.checked() == []
    buffer.replace("", "#" * 1_000_001)
    await buffer.checked()
    assert "which is the limit" in buffer.messages[0]
