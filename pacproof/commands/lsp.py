"""`pacproof lsp`: the language server, on standard input and output."""

import argparse
import os
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-cache", action="store_true", help="keep evidence in memory only")
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors pass it")


def run(arguments: argparse.Namespace) -> int:
    # Whatever else is printed, also by Z3, would break the protocol. It goes to standard error.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    from pacproof.checking.cache import Cache
    from pacproof.lsp.server import serve

    if sys.stdin.isatty():
        print("note: this is for an editor to start; see docs/editors.md. Ctrl-C stops it.", file=sys.stderr)
    serve(sys.stdin.buffer, replies, Cache(None, long_lived=True) if arguments.no_cache else Cache.usual(True))
