"""One theorem's use of the cache: when old evidence may stand in for a search.

Evidence is filed under the theorem's name and rules, the goal, the effort and the hints. It serves wherever the facts
that it used are in scope, so an edit of one step costs the search of that step and of those that used it.

A search leaves side goals to later ones, and evidence from the folder does not. So before a step is given up, and
whenever the kernel rejects the whole, `Behind` has the theorem checked again with every step searched.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from pacproof.checking.cache import Cache, Shelf, digest
from pacproof.kernel.terms import Term
from pacproof.logic.facts import Fact
from pacproof.search.context import Memory, News

Result = TypeVar("Result")


class Behind(Exception):
    """What was taken from the cache may be the cause of a failure."""


class Query(NamedTuple):
    """`key` is all that its evidence is filed under, and `facts` gives all that its failure depends on."""

    key: tuple[object, ...]
    serves: Callable[[Fact], bool]
    facts: Callable[[], Iterable[Term]]
    search: Callable[[], Fact | None]


class _Answer(NamedTuple):
    evidence: Fact | None
    news: News | None  # None if they are lost


def keys(terms: Iterable[Term]) -> list[int]:
    return [term.key for term in terms]


class Recall:
    """If it goes `afresh`, it fills the cache and takes no evidence out."""

    def __init__(self, cache: Cache, shelf: Shelf, theorem: str, memory: Memory, afresh: bool) -> None:
        self.is_behind = False
        self._cache, self._shelf, self._memory, self._afresh = cache, shelf, memory, afresh
        self._own = memory.rules.theorems
        rules = [(r.name, r.mark[:2], keys([*r.mark.triggers, *r.conditions, r.conclusion])) for r in memory.rules.own]
        self._base = digest(theorem, rules, [sorted(cited.uses) for cited in self._own.values()])
        self._asked: Counter[str] = Counter()
        self._failures, self._is_dry = 0, False
        shelf.begin()

    def depend_on(self, formulas: Iterable[Term]) -> None:
        """From now on evidence serves only if it was found with all of these, used or not."""
        self._base = digest(self._base, keys(formulas))

    def _key(self, *parts: object) -> str:
        """Two cases may end in one goal, and each has evidence of its own."""
        key = digest(self._base, parts)
        self._asked[key] += 1
        return f"{key} {self._asked[key]}"

    def evidence(self, query: Query) -> Fact | None:
        key = self._key(query.key, [(rule.name, rule.conclusion.key) for rule in self._memory.cited])
        answer = None if self._afresh else self._known(key, query)
        if answer is None:
            answer = _Answer(None, None) if self._is_dry else self._searched(key, query)
        elif answer.news:
            self._memory.learn(answer.news)
        else:
            self.is_behind = True
        self._failures += answer.evidence is None
        return answer.evidence

    def _known(self, key: str, query: Query) -> _Answer | None:
        answer: _Answer | None = self._shelf.get(key)
        if answer and answer.evidence and query.serves(answer.evidence):
            return answer
        answer = self._shelf.get(digest(key, keys(query.facts())))  # a failure with these very facts
        if not answer and (evidence := self._cache.load(key, self._own)) and query.serves(evidence):
            self._shelf.put(key, answer := _Answer(evidence, None))
        return answer

    def _searched(self, key: str, query: Query) -> _Answer:
        news = self._memory.watch() if self._cache.is_long_lived else lambda: None
        answer = _Answer(query.search(), news())
        if answer.evidence:
            self._cache.save(key, answer.evidence, self._own)
            self._shelf.put(key, answer)
        elif answer.news:
            self._shelf.put(digest(key, keys(query.facts())), answer)
        return answer

    def step(self, names: Sequence[object], judge: Callable[[bool], Result], holds: Callable[[Result], bool]) -> Result:
        """A step that held although some of its searches failed is marked, and next time first judged with no search.

        `judge` is told whether it may search. So the failures are spared, and yet none is taken on trust.
        """
        key = self._key("step", names)
        if not self._afresh and (self._shelf.get(key) or self._cache.is_marked(key)):
            asked, self._is_dry = self._asked.copy(), True
            try:
                if holds(result := judge(False)):
                    return result
            finally:
                self._is_dry = False
            self._asked = asked
        before = self._failures
        if holds(result := judge(True)) and self._failures > before:
            self._shelf.put(key, True)
            self._cache.mark(key)
        return result

    def kept(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        """For what depends on the key alone, and stays in memory."""
        found: Result | None = self._shelf.get(key)
        if found is None:
            self._shelf.put(key, found := compute())
        return found

    def catch_up(self) -> None:
        """Call it before the last try of a step. A search that has done no work with rules has missed no side goal."""
        if self.is_behind and self._memory.work and not self._is_dry:
            raise Behind
