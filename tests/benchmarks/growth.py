"""What grows faster than the catalogue does: each job at one size and at ten times that, through each interface.

    python -m tests.benchmarks.growth CATALOGUE.csv [--records 10000] [--only train,engine] [--keep FOLDER]

CATALOGUE has the columns Title, Abstract, Class (Dewey numbers) and Subjects, from which the records are made up. The
jobs are train, audit, subjects (their audit), health, compare, harvest, and three that need a trained corpus and work
on a copy of it: week (the other commands), engine and window. Memory is the peak of all of a job's processes. Growth
goes by CPU time, but in the window by the clock. The commands' CPU time is known only on Linux and macOS.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.benchmarks.datasets import print_table
from tests.benchmarks.made_up import made_up, write_inputs
from tests.benchmarks.scale import run
from tests.engine.library_system.repositories import Book, Library, listening

FIELDS = ["--id-field", "Record ID", "--label-field", "Class", "--subject-field", "Subjects", "--scheme", "ddc"]
COMMANDS = {
    "train": ["train"],
    "audit": ["audit"],
    "subjects": ["audit", "--subjects"],
    "health": ["health"],
    "compare": ["compare"],
}
JOBS = [*COMMANDS, "harvest", "week", "engine", "window"]


class Cost(NamedTuple):
    seconds: float  # by which growth is judged
    text: str


def command(*words):
    before = sum(os.times()[2:4])
    seconds, megabytes = run(*words)
    cpu = sum(os.times()[2:4]) - before
    return Cost(cpu, f"{seconds:.1f} s ({cpu:.1f} CPU), {megabytes:,} MB")


def harvests(records, folder):
    library = Library()
    library.books = {
        key: Book(title, number, id_, library.books[0].time) for key, (id_, title, _, number, _) in enumerate(records)
    }
    library.page_size = 1000
    with listening(library) as url:
        yield "harvest", command("harvest", folder, url, "--scheme", "ddc")
        library.change(0, number="001.9")
        yield "harvest, the changes", command("harvest", folder)


def week(corpus, inputs):
    """Yield the commands of a catalogue's second week."""
    batch, out = inputs / "batch.csv", corpus.parent
    yield "classify, one record", command("classify", corpus, inputs / "dropped.csv")
    yield "classify, a twentieth", command("classify", corpus, batch)
    yield "export suggestions", command("export", "suggestions", corpus, out / "suggestions.xlsx", "--from", batch)
    yield "relabel", command("relabel", corpus, "0-1", "001.9")
    yield "undo", command("undo", corpus)
    yield "accept", command("accept", corpus, "--from", "0.5")
    yield "import again", command("import", corpus, inputs / "later/catalogue.csv", *FIELDS)
    yield "update", command("update", corpus)
    for what in ("corrections", "metrics", "history", "classes"):
        yield f"export {what}", command("export", what, corpus, out / f"{what}.xlsx")
    yield "scheme", command("scheme", corpus)
    run("import", corpus, batch, "--label-field", "")
    yield "groups, of a twentieth", command("groups", corpus)


def printed_by(benchmark, *arguments):
    words = [sys.executable, "-m", f"tests.benchmarks.{benchmark}", *arguments]
    return json.loads(subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout)


def engine(corpus, inputs):
    for name, (wall, cpu) in printed_by("daily", corpus, inputs).items():
        yield f"engine: {name}", Cost(cpu, f"{wall:.3f} s ({cpu:.3f} CPU)")


def window(corpus, inputs):
    for name, seconds, stall, _, megabytes in printed_by("window", corpus, "--batch", inputs / "batch.csv", "--json"):
        yield f"window: {name}", Cost(seconds, f"{seconds:.2f} s, stall {stall:.0f} ms, {megabytes:.0f} MB")


def measure(rows, count, folder, options):
    corpus = folder / "corpus"
    if not corpus.exists():
        write_inputs(folder, rows, count, options.words)
        yield "import", command("import", corpus, folder / "catalogue.csv", *FIELDS)
    for job, (name, *arguments) in COMMANDS.items():
        if job in options.only:
            yield job, command(name, corpus, *arguments)
    if "harvest" in options.only:
        with TemporaryDirectory() as scratch:
            yield from harvests(made_up(rows, count, 0), Path(scratch, "corpus"))
    for job in (week, engine, window):
        if job.__name__ in options.only:
            with TemporaryDirectory() as scratch:
                yield from job(shutil.copytree(corpus, Path(scratch, "corpus")), folder)


def main():
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("catalogue", type=Path)
    parser.add_argument("--records", type=int, default=10_000, help="the smaller size")
    parser.add_argument("--words", type=int, default=20, help="of each abstract; 0 for titles alone")
    parser.add_argument("--only", type=lambda names: names.split(","), default=JOBS, metavar="JOBS")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the corpora there, and use them again")
    options = parser.parse_args()
    with options.catalogue.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Class"][:3].isdecimal()]
    sizes = options.records, 10 * options.records
    with TemporaryDirectory() as scratch:
        small, large = (dict(measure(rows, size, Path(options.keep or scratch, str(size)), options)) for size in sizes)
    jobs = [(job, small[job], large[job]) for job in small if job in large]
    table = [(job, one.text, other.text, other.seconds / max(one.seconds, 1e-4)) for job, one, other in jobs]
    print_table(("Job", *(f"{size:,} records" for size in sizes), "Growth"), table)


if __name__ == "__main__":
    main()
