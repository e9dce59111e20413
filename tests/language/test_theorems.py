import json
import re
from pathlib import Path

import pytest

from pacproof.errors import InputError
from pacproof.kernel import types
from pacproof.language.imports import LIBRARY
from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS
from pacproof.language.reading import read_claim, read_file, read_text
from pacproof.notation.printing import show

CASES = Path(__file__).parent.parent / "cases"


def theorem(text):
    return read_text(text).theorems[0]


@pytest.mark.parametrize("path", sorted((CASES / "proofs").glob("*.pac")), ids=lambda path: path.stem)
def test_sample_proofs_are_read(path):
    theorems = read_file(path).theorems
    assert [outline.name for outline in theorems] == re.findall(r"(?m)^theorem (\w+)", path.read_text())
    for outline in theorems:
        assert outline.claim.formula.free <= {*outline.fixed, *(draw.sample for draw in outline.draws)}


def test_every_step_is_read():
    for line in (CASES / "steps.jsonl").read_text().splitlines():
        row = json.loads(line)
        outline = read_claim(row["claim"], row["assume"], row["ints"])
        assert {name.data for name in outline.fixed} >= {*row.get("witness", ()), *row["ints"]}


def test_each_link_of_a_chain_has_its_own_place_and_text():
    outline = theorem("theorem t fix a : real show a = a proof\n have up: a # first\n  <= a + 1\n  < a + 2 by x.y qed")
    (have,) = outline.proof.steps
    assert [(link.position[1:], link.text, link.label) for link in have.links] == [
        ((2, 11), "a <= a + 1", "up"),
        ((4, 3), "a + 1 < a + 2", "up"),
    ]
    assert [hint.name for hint in have.hints] == ["x.y"]
    assert outline.proof.end[1:] == (4, 18)


def test_types_say_what_is_known_of_fixed_names():
    outline = theorem("theorem t fix k : int, m : nat fix H : finite class fix c in H fix x > m show true")
    assert [formula.op for formula in outline.declared] == ["int", "int", "le", "finite"]
    assert [show(claim.formula) for claim in outline.assumptions] == ["c in H", "m < x"]


@pytest.mark.parametrize(
    ("rest", "space"),
    [
        ("fix D : distribution on real^3 show D(c) = 0", types.euclidean(3)),
        ("fix D : distribution show D(c) = 0", types.POINT),
        ("fix distribution : real fix D : distribution on real show D(c) = 0", types.REAL),
        ("show c subset c", types.POINT),
        ("show c subset {x : x < 1}", types.REAL),
        ("show c subset {p : p[2] < 1}", types.euclidean(2)),
    ],
)
def test_a_set_fixed_early_lives_on_the_theorems_space(rest, space):
    assert theorem(f"theorem t fix c : set {rest}").fixed[0].type == types.set_of(space)


def test_names_obtained_in_two_cases_are_two_variables():
    text = "theorem t show true proof case true obtain t with t < 0 end case true obtain t with t > 0 end qed"
    first, second = (case.block.steps[0] for case in theorem(text).proof.cases)
    assert first.names != second.names
    assert second.names[0] in second.claim.formula.free


def test_obtain_takes_points_sets_and_numbers():
    text = "theorem t fix H : class show true proof obtain g in H, p, t with p in g and t > 0 qed"
    (step,) = theorem(text).proof.steps
    assert [name.type for name in step.names] == [types.set_of(types.POINT), types.POINT, types.REAL]
    assert show(step.claim.formula) == "g in H and (p in g and 0 < t)"


def test_a_step_may_have_a_proof_with_its_own_names_and_cases():
    text = """lemma t fix H : class show true proof
      have forall g in H, n in nat: g != {} implies n >= 0 proof
        take any g in H  induction on n  suppose full: g != {}
        case n = 0 end  case n > 0 end
      qed
      let n = 2
      have n > 1 by other(x = n, A = H)
    qed"""
    inner, cited = theorem(text).proof.steps
    taken, induction, supposed = inner.proof.steps
    assert [claim.text for claim in taken.supposed] == ["g in H"]
    assert induction.induction and not taken.induction
    assert supposed.names == () and supposed.supposed[0].label == "full"
    assert len(inner.proof.cases) == 2
    assert {name: show(value) for name, value in cited.hints[0].values.items()} == {"x": "2", "A": "H"}


NEW_WORDS = [
    "import",
    "define",
    "lemma",
    "take",
    "any",
    "suppose",
    "induction",
    "iff",
    "if",
    "then",
    "else",
    "of",
    "on",
    "for",
    "finite",
    "E",
    "T",
    "End",
    "Have",
]


@pytest.mark.parametrize("word", sorted({*NEW_WORDS, *CONSTANTS, *FUNCTIONS, *BINDERS}))
def test_no_word_of_an_extension_is_reserved(word):
    text = """theorem W
      fix W : real  fix m : nat  fix H : finite class  fix c : set  fix D : distribution on real
      let f(W) = W - 1
      assume W: W - 1 > f(W)
      show W * 2 > -W and W in {W : W - 1 > 0}
    proof
      have W < W
      have W - 1 < 2 by W
      case W > 0 have exists W in c: W = W end
    qed"""
    renamed, plain = theorem(text.replace("W", word)), theorem(text)
    assert repr(renamed.claim.formula) == repr(plain.claim.formula).replace("W", word)
    assert renamed.declared == plain.declared
    assert [name.type for name in renamed.fixed] == [name.type for name in plain.fixed]
    if word not in ("e", "log10"):  # a lone claim refuses `log10`, as it does `ln2`
        assert [name.data for name in read_claim(f"{word} - 1 < {word}").fixed] == [word]


def write(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.pac").write_text(text)
    return folder / "main.pac"


def test_definitions_come_along_with_imports(tmp_path):
    main = write(
        tmp_path,
        main='import "left.pac" import right theorem t show twice(one) = 2',
        left="import base define twice(x) = x + x",
        right="import base",
        base="define one = 1",
    )
    document = read_file(main)
    assert [Path(found.path).name for found in document.imports] == ["left.pac", "right.pac"]
    assert show(document.theorems[0].claim.formula) == "1 + 1 = 2"


def test_the_library_is_searched_after_the_files_folder(tmp_path):
    main = write(tmp_path, main="import rectangles import thresholds", thresholds="define one = 1")
    assert [Path(found.path).parent for found in read_file(main).imports] == [LIBRARY, tmp_path]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"main": "import rectangels"}, "main.pac:1:8: cannot import rectangels.pac.*did you mean `rectangles`"),
        ({"main": "import a", "a": "import b", "b": "import a"}, "circular: a.pac imports b.pac imports a.pac"),
        ({"main": "import main"}, "circular: main.pac imports main.pac"),
        ({"main": "define x = 1 import a", "a": "define x = 2"}, "`x` is already defined"),
        ({"main": "import a", "a": "\ndefine"}, "a.pac:2:7: expected a name"),
    ],
)
def test_bad_imports(tmp_path, texts, message):
    with pytest.raises(InputError, match=message):
        read_file(write(tmp_path, **texts))
