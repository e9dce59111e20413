"""The language server as an editor drives it: how soon an edited step has its verdict, and what 1,000 edits leave.

    python -m benchmarks.editing [short] [file] [theorem] [memory]

Each edit changes the right side of one comparison to a text that the server has never seen, so it must be searched.
`a <= b` becomes `a <= b + 7 - 7`, which holds, or `a > b + 7 - 7`, which does not. The cache starts empty.
The time runs from sending the edit to the first diagnostics of its version, which must show the verdict, and
`python -c "import z3"` runs between the edits. Both are taken on the clock, and on Linux as processor time too.
Exits with 1 if a median is past its limit: by processor time where that is known, since it depends less on the load.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median
from threading import Timer
from typing import Any, NamedTuple

from benchmarks.checking import ROOT, rounds_of_steps
from pacproof.language.parsing import parse
from pacproof.language.syntax import Node, Source

STEPS, PATIENCE_SECONDS = 15, 10
OPPOSITES = {"<=": ">", "<": ">=", ">=": "<", ">": "<=", "=": "!="}
TEXTS = {
    "short": (ROOT / "proofs" / "rectangles.pac").read_text(encoding="utf-8"),
    "file": (ROOT / "proofs" / "nets.pac").read_text(encoding="utf-8"),
    "theorem": rounds_of_steps(40),
}
_fresh = count(2)


class Cost(NamedTuple):
    clock: float
    processor: float


class Editor:
    def __init__(self, folder: str, text: str) -> None:
        self.uri, self.version = Path(folder, "edited.pac").as_uri(), 1
        self.server = subprocess.Popen(
            [sys.executable, "-m", "pacproof", "lsp"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PACPROOF_CACHE": folder},
        )
        self.send("initialize", {"capabilities": {}, "initializationOptions": {"status": True}}, id=0)
        self.send("initialized", {})
        item = {"uri": self.uri, "languageId": "pac", "version": 1, "text": text}
        self.send("textDocument/didOpen", {"textDocument": item})
        if set(self.finish()["theorems"]) != {"proved"}:
            sys.exit("the text is not proved, so its times would mean nothing")

    def send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | more).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def until(self, wanted: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        while True:
            headers = dict(line.split(b":") for line in iter(self.server.stdout.readline, b"\r\n"))
            if wanted(message := json.loads(self.server.stdout.read(int(headers[b"Content-Length"])))):
                return message

    def notice(self, key: str) -> dict[str, Any]:
        def is_it(message: dict[str, Any]) -> bool:
            params = message.get("params", {})
            return params.get("version") == self.version and params.get(key, False) is not False

        return self.until(is_it)["params"]

    def finish(self) -> dict[str, Any]:
        return self.notice("done")

    def change(self, text: str) -> None:
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})

    def hover(self, node: Node) -> str:
        position = {"line": node.position.line - 1, "character": node.position.column - 1}
        self.send("textDocument/hover", {"textDocument": {"uri": self.uri}, "position": position}, id=self.version)
        return self.until(lambda message: message.get("id") == self.version)["result"]["contents"]["value"]

    def now(self) -> Cost:
        threads = Path(f"/proc/{self.server.pid}/task").glob("*/schedstat")
        return Cost(time.perf_counter(), sum(int(path.read_text().split()[0]) for path in threads) / 1e9)

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.server.pid)])) / 1024

    def close(self) -> None:
        self.server.stdin.close()
        self.server.wait()


def comparisons(text: str) -> Iterator[Node]:
    """The steps that end in a comparison by order, or in an equation of which a side is plainly a number."""
    for node in parse(Source("", text), "document").walk():
        if node.kind == "have" and not node.part("proof") and (chain := node.part("relation")):
            sign, kinds = chain.parts[-2].word, {side.kind for side in chain.parts}
            if sign in OPPOSITES and (sign != "=" or kinds & {"NUMBER", "sum", "product"}):
                yield chain


def edited(text: str, chain: Node, is_true: bool) -> str:
    sign, side, number = *chain.parts[-2:], next(_fresh)
    word = sign.word if is_true else OPPOSITES[sign.word]
    return f"{text[: sign.start]}{word} {side.text} + {number} - {number}{text[side.end :]}"


def import_z3() -> Cost:
    start = time.perf_counter()
    _, _, usage = os.wait4(subprocess.Popen([sys.executable, "-c", "import z3"]).pid, 0)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def one_edit(editor: Editor, text: str, chain: Node, is_true: bool) -> Cost:
    """An edit that gets any other verdict, or none for long, counts as endless."""
    before, undo = editor.now(), Timer(PATIENCE_SECONDS, editor.change, [text])
    editor.change(edited(text, chain, is_true))
    version = editor.version
    undo.start()
    found = editor.notice("diagnostics")["diagnostics"]
    cost = Cost(*(later - earlier for later, earlier in zip(editor.now(), before, strict=True)))
    undo.cancel()
    undo.join()
    verdict = editor.hover(chain.parts[-2]) if editor.version == version else ""
    editor.change(text)
    editor.finish()
    is_right = verdict.startswith("**proved" if is_true else "**refuted") and is_true != bool(found)
    return cost if is_right else Cost(math.inf, math.inf)


def latency(name: str, editor: Editor) -> list[bool]:
    text, met = TEXTS[name], []
    chains = list(comparisons(text))
    chosen = [chains[place * len(chains) // STEPS] for place in range(STEPS)]
    for what, is_true, limit in [("verdict", True, 2), ("counterexample", False, 4)]:
        rounds = [(one_edit(editor, text, chain, is_true), import_z3()) for chain in chosen]
        edit, z3 = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True))
        ratios = Cost(edit.clock / z3.clock, edit.processor / z3.processor)
        print(
            f"{name} ({len(text.splitlines())} lines), {what} / import z3: {edit.processor:.3f} / {z3.processor:.3f} s"
            f" = {ratios.processor:.2f}; on the clock {ratios.clock:.2f}   (at most {limit});"
            f" {sum(math.isinf(cost.clock) for cost, _ in rounds)} of {STEPS} had another verdict or none",
            flush=True,
        )
        met.append((ratios.processor or ratios.clock) <= limit)
    return met


def memory(editor: Editor) -> list[bool]:
    """Ten edits a step; a third are false. Each follows on the last verdict. Every tenth is checked to the end."""
    text, sizes = TEXTS["short"], {}
    chains = list(comparisons(text))
    for done in range(1, 1001):
        editor.change(edited(text, chains[done // 10 % len(chains)], done % 3 != 0))
        editor.notice("diagnostics" if done % 10 else "done")
        if done % 100 == 0:
            sizes[done] = editor.megabytes()
            print(f"{done} edits: {sizes[done]:.0f} MB", flush=True)
    ratio = sizes[1000] / sizes[100]
    print(f"memory after 1,000 edits / 100: {sizes[1000]:.0f} / {sizes[100]:.0f} MB = {ratio:.2f}   (at most 1.5)")
    return [ratio <= 1.5]


def main(names: list[str]) -> int:
    if not set(names) <= {*TEXTS, "memory"}:
        sys.exit(__doc__)
    met = []
    for name in names or [*TEXTS, "memory"]:
        with tempfile.TemporaryDirectory() as folder:
            editor = Editor(folder, TEXTS.get(name, TEXTS["short"]))
            met += latency(name, editor) if name in TEXTS else memory(editor)
            editor.close()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
