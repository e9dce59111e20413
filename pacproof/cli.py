"""The `pacproof` command. Each subcommand is a module of `pacproof.commands`, loaded only when it is called."""

import argparse
import atexit
import errno
import gc
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from typing import Any

from pacproof.errors import InputError
from pacproof.interrupts import exit_at_ctrl_c

COMMANDS = {
    "check": "check files or folders of .pac proofs",
    "prove": "check one claim about numbers",
    "new": "write a starter proof",
    "lsp": "serve an editor: verdicts and counterexamples while you type",
    "certify": "write a certificate for each proved or refuted theorem",
    "verify": "check certificates, with no solver",
    "export": "write proofs for Coq, or their obligations as SMT-LIB",
    "bound": "bound a model's true error or mean loss, from a test set",
    "compare": "tell whether one of two models has the lower loss",
    "calibrate": "find a conformal threshold for scores",
    "derive": "solve a bound for m, eps or delta",
    "size": "find a certified sample size",
    "fuzz": "property-test a learner",
    "study": "show how a faulty bound fails, or try a bound of your own",
    "report": "write checked proofs as one HTML page",
    "grade": "mark a class: each student's answer to each problem",
}
_FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EAGAIN)


def _version() -> str:
    from importlib.metadata import version

    return f"pacproof {version('pacproof')}"


def _as_value(word: str) -> str:
    """argparse takes `-x<0` and `-1e-3` for options, unless they have a space."""
    return f"{word} " if re.match(r"-(?!-)(.*[^\w./-]|[\d.]+[eE])", word) else word


def _refuse(error: InputError, as_json: bool) -> int:
    print(f"error: {error}", file=sys.stderr)
    if as_json:
        import json

        print(json.dumps({"ok": False, "errors": [error.to_json()]}, indent=2))
    return 2


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 all is as expected, 1 a verdict or property is not, 2 bad input.

    Without `argv`, the process is the command's own.
    """
    if argv is not None:
        return _run(list(argv))
    with exit_at_ctrl_c():
        # Terms and proofs are many and long-lived: searching them for cycles, also at exit, is a tenth of a check.
        gc.set_threshold(1_000_000, 10, 10)  # most runs end before that
        gc.callbacks.append(lambda *_: gc.set_threshold(100_000, 10, 10))
        atexit.register(gc.freeze)
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows has no ε
        if sys.stderr is None:  # `print` would take standard output for it
            sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: PTH123, SIM115
        status = _run(sys.argv[1:])
        for stream in filter(None, (sys.stdout, sys.stderr)):
            try:
                stream.flush()
            except OSError:  # it has been reported; without this, Python complains again at exit
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return status


class _Parser(argparse.ArgumentParser):
    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own hides a failure to write."""
        print(message, end="", file=file, flush=True)


def _run(words: list[str]) -> int:
    if sys.stdout is None:
        return _refuse(InputError("cannot write to standard output: it is closed"), as_json=False)
    try:
        status = _dispatch(words)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has left, as `head` does
        return 141
    except OSError as error:
        # Files are read and written where their names are known, and fail with an InputError.
        is_output = error.filename is None and error.errno in _FAILED_WRITES
        cause = f"cannot write to standard output: {error.strerror}" if is_output else str(error)
        with suppress(OSError):
            _refuse(InputError(cause), as_json=False)
        return 2
    return status


def _dispatch(words: list[str]) -> int:
    parser = _Parser(prog="pacproof", description="Check PAC-learning proofs, and prove guarantees from data.")
    parser.add_argument("--version", action="version", version=_version() if "--version" in words else "")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    try:
        for name, summary in COMMANDS.items():
            subparser = subparsers.add_parser(name, help=summary, description=summary)
            if words[:1] == [name]:
                command = import_module(f"pacproof.commands.{name}")
                command.add_arguments(subparser)
        arguments = parser.parse_args([_as_value(word) for word in words])
        status: int = command.run(arguments)
    except InputError as error:
        return _refuse(error, "--json" in words)
    except ModuleNotFoundError as error:
        cause = f"this command needs {error.name}. In a clone of pacproof, run: pip install ."
        return _refuse(InputError(cause), "--json" in words)
    return status
