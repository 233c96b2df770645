"""`classmark [CORPUS]`. Worker processes import this module too, so it imports little until it runs."""

import argparse
import sys
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(prog="classmark", description="Open Classmark's window.")
    parser.add_argument("corpus", nargs="?", type=Path, help="a corpus folder or a model file")
    arguments = parser.parse_args()

    from engine.parallel import leave_threads_to_engine
    from gui import requirements

    leave_threads_to_engine()  # the worker inherits this
    try:
        from gui import application
    except ImportError as error:
        if advice := requirements.advice_on_library(str(error)):
            sys.exit(str(advice))
        raise
    if advice := requirements.advice_on_display():
        sys.exit(str(advice))
    return application.run(arguments.corpus)


if __name__ == "__main__":
    sys.exit(main())
