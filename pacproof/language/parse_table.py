"""The grammar's LALR table, which Lark builds. It ships as JSON, as even loading Lark is a tenth of a small check.

After a change to the grammar, run `python -m pacproof.language.parse_table`. A stale table costs only time.
"""

import json
from collections.abc import Callable, Collection
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pacproof.files import write_atomically

GRAMMAR = Path(__file__).with_name("grammar.lark")
TABLE = GRAMMAR.with_suffix(".json")
END = "$END"

Tree = TypeVar("Tree")


class Table(NamedTuple):
    """In a state, a symbol has the state to shift to, or the complement of the rule to reduce by."""

    grammar: str  # its digest
    marks: dict[str, str]  # the name of each terminal, by its text
    rules: list[tuple[str, int, str, bool]]  # symbol, length, the name of its tree, and whether a lone child stands in
    states: list[dict[str, int]]
    starts: dict[str, tuple[int, int]]  # the first state and the last


def digest() -> str:
    return sha256(GRAMMAR.read_text(encoding="utf-8").encode()).hexdigest()


def lark_parser(**options: Any) -> Any:
    """Tokens are fed to it one by one, so its lexer is never used."""
    from lark import Lark

    options |= {"start": ["document", "claims"], "keep_all_tokens": True, "maybe_placeholders": False}
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", **options)


def built() -> Table:
    """States are numbered as they are reached, so that the same grammar gives the same file."""
    lark = lark_parser()
    table, rules = lark.parse_interactive("", start="document").parser_state.parse_conf.parse_table, lark.rules
    places = {rule: place for place, rule in enumerate(rules)}
    reached = [table.start_states[start] for start in lark.options.start]
    numbers = {state: number for number, state in enumerate(reached)}
    states: list[dict[str, int]] = []
    for state in reached:
        states.append({})
        for symbol, (_, target) in sorted(table.states[state].items()):
            if target not in places and target not in numbers:
                numbers[target] = len(reached)
                reached.append(target)
            states[-1][str(symbol)] = ~places[target] if target in places else numbers[target]
    return Table(
        digest(),
        {terminal.pattern.value: str(terminal.name) for terminal in lark.terminals},
        [
            (str(r.origin.name), len(r.expansion), str(r.alias or r.origin.name), r.options.expand1 and not r.alias)
            for r in rules
        ],
        states,
        {start: (numbers[table.start_states[start]], numbers[table.end_states[start]]) for start in lark.options.start},
    )


@cache
def table() -> Table:
    saved = Table(**json.loads(TABLE.read_bytes()))
    return saved if saved.grammar == digest() else built()


class Parser(Generic[Tree]):
    """`node` makes the tree of a rule from its name and its children. A rule named `_x` only lends its own."""

    def __init__(self, start: str, node: Callable[[str, list[Tree]], Tree]) -> None:
        self._table, self._node = table(), node
        first, self._last = self._table.starts[start]
        self._states = [first]
        self._trees: list[list[Tree]] = []

    @property
    def tree(self) -> Tree:
        """Once `END` has been fed."""
        return self._trees[-1][0]

    def choices(self) -> Collection[str]:
        """The symbols that the present state has a move for."""
        return self._table.states[self._states[-1]]

    def accepts(self) -> set[str]:
        """Those of the terminals among them that lead to no error."""
        return {name for name in self.choices() if name.isupper() and self._move(name, list(self._states), None)}

    def feed(self, terminal: str, token: Tree) -> bool:
        """Whether the terminal may stand here."""
        fits = self._move(terminal, self._states, self._trees)
        if fits and terminal != END:
            self._trees.append([token])
        return fits

    def _move(self, terminal: str, stack: list[int], trees: list[list[Tree]] | None) -> bool:
        states, rules = self._table.states, self._table.rules
        while (action := states[stack[-1]].get(terminal)) is not None:
            if action >= 0:
                stack.append(action)
                return True
            symbol, length, name, is_optional = rules[~action]
            del stack[len(stack) - length :]
            stack.append(states[stack[-1]][symbol])
            if trees is not None and not (is_optional and length == len(trees[-1]) == 1):
                first = len(trees) - length
                children = trees[first] if length else []  # in place, or a long list would take quadratic time
                for others in trees[first + 1 :]:
                    children += others
                is_bare = name[0] == "_" or (is_optional and len(children) == 1)
                trees[first:] = [children if is_bare else [self._node(name, children)]]
            if terminal == END and stack[-1] == self._last:
                return True
        return False


if __name__ == "__main__":
    write_atomically(TABLE, json.dumps(built()._asdict(), separators=(",", ":")) + "\n")
