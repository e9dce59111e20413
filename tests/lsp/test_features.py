"""Hover, definitions, completion, the outline, marks beside lines, and quick fixes."""

import pytest
from lsprotocol import types

from pacproof.language.imports import LIBRARY

pytestmark = pytest.mark.asyncio(loop_scope="session")

HALVES = """define half_of(a) = a/2

# Half is *less*.
lemma half
  fix a : real
  assume a > 0
  show half_of(a) < a
"""
PROOF = """import halves
theorem main
  fix ε, y : real
  assume positive: ε > 1
  assume y > 7
  let z = half_of(ε)
  show z < ε + y
proof
  have first: z < eps by half
  have inner: y > 0
  proof
    have hidden: y > 1
  qed
  have z < ε + 1 by first
qed
lemma later show 1 < 2
"""


@pytest.fixture
def buffer(editor):
    (editor.folder / "halves.pac").write_text(HALVES)
    return editor.open(PROOF)


async def test_hover_gives_the_verdict_of_a_step_and_the_facts_that_it_used(buffer):
    shown = await buffer.hover("z ‸< eps")
    assert "**proved**" in shown and "line 4: `positive: ε > 1`" in shown and "y > 7" not in shown
    assert "line 5: `y > 7`" in await buffer.hover("y ‸> 1")
    buffer.replace("y > 1", "y > 8")
    assert "**refuted** `y > 8`\n\nWith y = " in await buffer.hover("y ‸> 8")
    assert await buffer.hover("pro‸of") is None


async def test_hover_gives_the_statement_of_a_lemma_a_label_or_a_law(buffer):
    await buffer.checked()
    shown = await buffer.hover("by ha‸lf")
    assert "lemma half\n  fix a : real\n  assume a > 0\n  show half_of(a) < a\n```" in shown
    assert r"Half is \*less\*." in shown
    assert "have first: z < eps\n" in await buffer.hover("by fi‸rst")
    buffer.replace("by first", "by card.subset, chernoff_half,")
    assert "card.subset: " in await buffer.hover("card.su‸bset")
    assert "show Pr(freq(S, " in await buffer.hover("chernoff‸_half")


async def test_definitions_are_found_here_in_imports_and_in_the_library(editor, buffer):
    for use, declaration in [("by fir‸st", "‸first:"), ("< ep‸s", "‸ε, y"), ("show ‸z", "let ‸z")]:
        found = await buffer.definition(use)
        assert (found.uri, found.range.start) == (buffer.uri, buffer.at(declaration))
    halves = editor.open(f"\n\n{HALVES}", "halves.pac")
    for use, declaration in [("by ha‸lf", "lemma ‸half"), ("half‸_of", "define ‸half_of"), ("hal‸ves", "‸\n\ndefine")]:
        found = await buffer.definition(use)
        assert (found.uri, found.range.start) == (halves.uri, halves.at(declaration))
    buffer.replace("by first", "by chernoff_half,")
    assert (await buffer.definition("chernoff‸_half")).uri == (LIBRARY / "chernoff.pac").resolve().as_uri()
    assert await buffer.definition("pro‸of") is None


async def test_completion_offers_what_is_in_scope_while_the_theorem_does_not_parse(buffer):
    buffer.replace("have z < ε + 1 by first", "have own: z < ε + 1 by ")
    items = await buffer.completions("+ 1 by ‸")
    assert list(items)[:4] == ["inner", "first", "positive", "half"]
    assert not {"hidden", "own", "later", "main", "z"} & set(items)
    described = await buffer.client.completion_item_resolve_async(items["half"])
    assert "show half_of(a) < a" in described.documentation.value
    assert {"z", "y", "half_of", "exp"} <= set(await buffer.completions("own: z < ‸"))
    assert {"halves.pac", "nets.pac"} <= set(await buffer.completions("import hal‸ves"))
    assert [edit.new_text for edit in items["chernoff_half"].additional_text_edits] == ['import "chernoff.pac"\n']
    buffer.apply([items["first"].text_edit])
    assert await buffer.checked() == []
    buffer.replace("by first", "by first\n  ha")
    assert "have" in await buffer.completions("first\n  ha‸")


async def test_the_outline_has_the_theorems_and_their_labels(buffer):
    buffer.replace("1 < 2", "1 <")
    main, later = await buffer.client.text_document_document_symbol_async(types.DocumentSymbolParams(buffer.identifier))
    assert [buffer.under(symbol.selection_range) for symbol in (main, later)] == ["main", "later"]
    assert buffer.under(main.range).endswith("by first\nqed")
    assert [symbol.name for symbol in main.children] == ["positive", "first", "inner", "hidden"]


async def test_each_verdict_stands_beside_its_line(editor):
    buffer = editor.open("theorem t fix x : real\nshow x < x + 1\nproof\nhave x = x < 0\nhave x < 1\nqed\n")
    await buffer.checked()
    whole = types.Range(types.Position(0, 0), types.Position(9, 0))
    hints = await buffer.client.text_document_inlay_hint_async(types.InlayHintParams(buffer.identifier, whole))
    labels = {hint.position.line + 1: hint.label for hint in hints}
    assert labels[4].startswith("✓ ✗ With x = ") and labels[5] == "? leans on line 4" and labels[6] == "✓"


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("2 x > 0", "2*x > 0"),
        ("x(x + 1) > 0", "x*(x + 1)"),
        ("1/2 x > 0", "1/(2*x)"),
        ("ln x > 0", "ln(x)"),
        ("log(x) > 0", "ln(x) > 0"),
        ("1 =< x", "1 <= x"),
        ("x > 0,5", "x > 0.5"),
        ("x + 1 000 > 1", "x + 1000 > 1"),
        ("sqrtt(x) > 0", "sqrt(x)"),
        ("x > 0 & x > 1", "x > 0 and x > 1"),
        ("x > 0 // of course", "x > 0 # of course"),
        ("for all y : real: y < y + x", "forall y"),
        ("x > 0 proof have one: x > 1 have x > 0 by onne qed", "by one qed"),
        ("x > 0\nprof have x > 0 qed", "proof have"),
    ],
)
async def test_a_quick_fix_writes_what_the_message_advises(editor, wrong, right):
    buffer = editor.open(f"theorem t fix x : real assume x > 2 show {wrong}\n")
    buffer.apply(next(iter((await buffer.fixes()).values())))
    assert right in buffer.text
    assert await buffer.checked() == []


async def test_a_quick_fix_makes_an_assumption_about_the_sample_a_premise(editor):
    header = "theorem t fix D : distribution draw S ~ D^5 fix c : set\n"
    buffer = editor.open(f"{header}  assume S misses c\n  show not S meets c\n")
    (edits,) = (await buffer.fixes()).values()
    buffer.apply(edits)
    assert buffer.text == f"{header}  show S misses c implies not S meets c\n"
    assert await buffer.checked() == []


async def test_a_quick_fix_inserts_the_suggested_hint_and_its_import(editor):
    claim = "Pr(freq(S, C) >= a/2) >= 1/2"
    header = "theorem often fix a : real fix m : nat fix D : distribution draw S ~ D^m fix C : set"
    buffer = editor.open(f"{header}\r\n  assume 0 < a < D(C) and m >= 8/a\r\n  show {claim}\r\n")
    buffer.apply((await buffer.fixes())["Cite chernoff_half"])
    assert buffer.text.startswith('import "chernoff.pac"\r\n')
    assert buffer.text.endswith(f"proof\r\n  have {claim} by chernoff_half\r\nqed\r\n")
    assert await buffer.checked() == []
    buffer.replace('import "chernoff.pac"', "")
    buffer.apply((await buffer.fixes())["Import chernoff.pac"])
    assert await buffer.checked() == []
