import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from engine.cli.output import printable
from engine.errors import ClassmarkError
from engine.parallel import leave_threads_to_engine

# Each module's `add_commands` declares its commands, and imports the engine only when one of them runs.
_COMMAND_MODULES = ("reading", "learning", "audit", "classify", "compare", "health", "corpus", "records", "exports")
_OUT_OF_MEMORY = "There is not enough memory for this. Close other programs, or work on fewer documents."


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    leave_threads_to_engine()
    # Looking for cycles, during imports and again on exit, took a tenth of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser: ArgumentParser = _Parser(prog="classmark-cli", description="Classify documents, and find misfiled ones.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in _COMMAND_MODULES:
        import_module(f"engine.cli.{name}").add_commands(commands)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except ClassmarkError as error:
        print(f"classmark-cli: {printable(str(error))}", file=sys.stderr)
        return 1
    except MemoryError:
        print(f"classmark-cli: {_OUT_OF_MEMORY}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
