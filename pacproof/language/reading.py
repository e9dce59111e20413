"""The way in: a file, a text or one claim becomes outlines. Bad input raises `InputError`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pacproof.errors import InputError, Position
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term, variable
from pacproof.kernel.types import POINT, REAL
from pacproof.language import sets
from pacproof.language.brackets import without_idle_brackets, written
from pacproof.language.claims import read_list, read_one
from pacproof.language.definitions import check_unused, definition
from pacproof.language.formulas import read_term
from pacproof.language.imports import load, locate
from pacproof.language.limits import MAX_FILE_BYTES, MAX_IMPORT_DEPTH, MAX_NAMES, MAX_WRITTEN_DEPTH
from pacproof.language.names import KEYWORDS
from pacproof.language.outline import Claim, Document, Import, Outline, Skimmed, Unread
from pacproof.language.parsing import parse, parse_tokens
from pacproof.language.scope import Definition, Scope, Setting
from pacproof.language.syntax import Node, Source
from pacproof.language.theorems import read_theorem
from pacproof.language.transcripts import as_printed, as_typed, explained, has_latex
from pacproof.settings import StackRoom

Definitions = dict[str, Definition]
_FRAMES_PER_LEVEL = 20
_STACK_ROOM = StackRoom(_FRAMES_PER_LEVEL * MAX_WRITTEN_DEPTH)


def read_file(path: Path | str) -> Document:
    return _document(load(Path(path)))


def read_text(text: str, name: str = "<text>") -> Document:
    """Imports are looked for as if the text were in the file `name`."""
    return _document(_source(name, text))


def read_claim(claim: str, assume: Iterable[str] = (), ints: Iterable[str] = ()) -> Outline:
    """A theorem with no proof, in which every name is real unless `ints` lists it."""
    integers: dict[str, Term] = {}
    for node in (node for text in ints for node in parse(_source("<int>", text), "claims").parts):
        if node.kind != "NAME":
            raise node.error(f"expected the name of an integer, but found {node.quoted}")
        integers[node.word] = variable(node.word, REAL)
    sources = [_source(f"<assumption {count}>", text) for count, text in enumerate(assume, 1)]
    sources.append(_source("<claim>", claim))
    if not any(map(has_latex, sources)):
        try:
            return _lone([parse(source, "claims") for source in sources], integers)
        except InputError as error:
            raise explained(error, sources, integers=integers) from None

    def read(transcripts: list[list[Node]]) -> Outline:
        *assumed, shown = (written(without_idle_brackets(found), KEYWORDS) for found in transcripts)
        trees = [parse_tokens(source, found, "claims") for source, found in zip(sources, transcripts, strict=True)]
        return replace(_lone(trees, integers), read_as=(shown, *assumed))

    with suppress(InputError):  # where a formula reads with every run of letters as a name, that is its meaning
        if transcripts := as_typed(sources):
            return read(transcripts)
    return read(as_printed(sources, integers))


def _lone(trees: list[Node], integers: dict[str, Term]) -> Outline:
    """The last of the trees is the claim's."""
    reals: dict[str, Term] = {}
    scope = Scope(Setting(read_term, sets.everything(REAL), undeclared=reals), integers)
    assumptions: list[Claim] = []
    for tree in trees[:-1]:
        with within_limits(tree):
            assumptions += read_list(tree.parts, scope)
    node, *others = trees[-1].parts
    if others:
        raise others[0].error("a claim is one formula: join its parts with `and`")
    with within_limits(node):
        shown = read_one(node, scope)
    return Outline(
        name="claim",
        position=shown.position,
        fixed=(*reals.values(), *integers.values()),
        declared=tuple(sets.has(sets.INTEGERS, name) for name in integers.values()),
        draws=(),
        assumptions=tuple(assumptions),
        claim=shown,
        expected="proved",
        proof=None,
        names={},
        is_lone=True,
    )


def skim(text: str, name: str) -> Skimmed:
    """For a file that is known to have no mistake. To cite one theorem is then not to wait for all."""

    def read(node: Node, known: Definitions) -> Outline:
        with _STACK_ROOM:
            return read_theorem(node, known)

    source, imports, theorems = Source(name, text), [], []
    importer, definitions = _Importer(source), Definitions()
    for node in parse(source, "document").parts:
        if node.kind == "theorem":
            theorems.append(Unread(node.parts[0].word, bool(node.part("rule")), partial(read, node, definitions)))
        else:
            definitions = importer.extended(definitions, node)
        if node.kind == "import":
            imports.append(Import(str(locate(node.parts[0])), node.parts[0].position))
    return Skimmed(tuple(imports), tuple(theorems))


def read_comparison(name: str, text: str, ending: str) -> Term:
    """An option's text and an ending such as `<= m`, as one formula. Mistakes are placed in the option `name`."""
    try:
        # The ending has a line of its own, so that it escapes a comment and moves no column.
        return read_claim(f"{text}\n{ending}").claim.formula
    except InputError as error:
        raise InputError(error.cause, error.position and error.position._replace(file=name)) from None


def _source(name: str, text: str) -> Source:
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is longer than {MAX_FILE_BYTES:,} characters, which is the limit", Position(name))
    return Source(name, text)


@contextmanager
def within_limits(node: Node) -> Iterator[None]:
    """Make room on the stack, so that what is read does not depend on how deep the caller stands."""
    try:
        with _STACK_ROOM:
            yield
    except TooLarge as error:
        raise node.error(f"{error}, which is the limit") from None


def _document(source: Source) -> Document:
    statements = parse(source, "document").parts
    if not statements:
        raise InputError("there is no theorem here: start one with `theorem NAME`", Position(source.name))
    imports, theorems = [], dict[str, Outline]()
    importer, definitions = _Importer(source), Definitions()
    for node in statements:
        name = node.parts[0]
        if node.kind != "theorem":
            definitions = importer.extended(definitions, node)
            if node.kind == "import":
                imports.append(Import(str(locate(name)), name.position))
        elif name.word in theorems:
            raise name.error(f"there is already a theorem {name.quoted}, on line {theorems[name.word].position.line}")
        else:
            try:
                with within_limits(node):
                    theorems[name.word] = read_theorem(node, definitions)
            except InputError as error:
                raise explained(error, [source], is_document=True) from None
    for defined in definitions.values():
        if defined.name.source == source:
            check_define(defined)
    return Document(tuple(imports), tuple(theorems.values()))


def check_define(defined: Definition) -> None:
    with within_limits(defined.name):
        check_unused(defined, Scope(Setting(read_term, sets.everything(POINT)), {}))


def with_definitions(known: Definitions, new: Definitions, name: Node) -> Definitions:
    """After the `define` or the `import` of that name."""
    for word, defined in new.items():
        if known.get(word, defined) is not defined:
            raise name.error(f"`{word}` is already defined, at {known[word].name.position}")
    if len(known) >= MAX_NAMES:
        raise name.error(f"there are more than {MAX_NAMES:,} definitions, which is the limit")
    return known | new


def require_importable(identity: Path, chain: list[Path], name: Node) -> None:
    """`chain` has the files that are being read, each for an import of the one before."""
    if identity in chain:
        circle = [*chain[chain.index(identity) :], identity]
        raise name.error(f"the imports are circular: {' imports '.join(file.name for file in circle)}")
    if len(chain) > MAX_IMPORT_DEPTH:
        raise name.error(f"imports are nested more than {MAX_IMPORT_DEPTH} deep, which is the limit")


class _Importer:
    """Gathers definitions, reading each imported file once."""

    def __init__(self, source: Source) -> None:
        self.chain = [Path(source.name).resolve()]
        self.finished: dict[Path, Definitions] = {}

    def extended(self, known: Definitions, statement: Node) -> Definitions:
        """The definitions after a `define` or an `import`."""
        name = statement.parts[0]
        new = self._imported(name) if statement.kind == "import" else {name.word: definition(statement, known)}
        return with_definitions(known, new, name)

    def _imported(self, name: Node) -> Definitions:
        path = locate(name)
        identity = path.resolve()
        require_importable(identity, self.chain, name)
        if identity not in self.finished:
            self.chain.append(identity)
            found = Definitions()
            for statement in parse(load(path), "document").parts:
                if statement.kind != "theorem":
                    found = self.extended(found, statement)
            self.finished[self.chain.pop()] = found
        return self.finished[identity]
