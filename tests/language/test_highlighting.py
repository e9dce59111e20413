import subprocess
import sys

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Error, Keyword, Name, Number, Operator

from pacproof.language.highlighting import PacLexer
from pacproof.language.imports import LIBRARY


def test_pygments_finds_the_lexer():
    assert isinstance(get_lexer_by_name("pac"), PacLexer)


def test_colours():
    colours = {
        word: colour for colour, word in PacLexer().get_tokens("theorem t fix m : nat show ln(ε) ≤ 2 or F # why")
    }
    assert [colours[word] for word in ("theorem", "t", "nat", "ln", "ε", "≤", "2", "or", "# why")] == [
        *(Keyword, Name.Function, Keyword.Type, Name.Builtin, Name, Operator, Number, Operator.Word, Comment.Single)
    ]


def test_the_colours_of_probability():
    colours = {word: colour for colour, word in PacLexer().get_tokens(r"Var[s ~ signs](\log_{b}(norm(u)) given F)")}
    assert [colours[word] for word in ("Var", "signs", "norm", "given")] == [
        *(Name.Builtin, Name.Constant, Name.Builtin, Operator.Word)
    ]
    assert Error not in colours.values()


def test_the_library_is_coloured_whole():
    for path in LIBRARY.rglob("*.pac"):
        text = path.read_text(encoding="utf-8")
        _, colours, words = zip(*PacLexer().get_tokens_unprocessed(text), strict=True)
        assert "".join(words) == text
        assert Error not in colours


def test_pygments_needs_none_of_our_dependencies():
    program = """
import sys
sys.modules.update(dict.fromkeys(["lark", "z3", "sympy", "numpy", "hypothesis", "pytest"]))
from pygments.lexers import get_all_lexers, get_lexer_by_name, get_lexer_for_filename
assert get_lexer_for_filename("a.py").name == "Python" and list(get_all_lexers())
assert "pacproof.kernel" not in sys.modules
print(next(get_lexer_by_name("pac").get_tokens("or"))[0])
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (ended.stdout, ended.stderr) == (f"{Operator.Word}\n", "")
