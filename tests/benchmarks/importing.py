"""Importing a catalogue, beside reading it with `csv` and inserting it into SQLite.

python -m tests.benchmarks.importing CATALOGUE.csv [options of classmark-cli import]

Both run as a new process, so start-up counts. The target is a ratio of at most five.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BASELINE = """
import csv, sqlite3, sys
with open(sys.argv[2], encoding="utf-8-sig", newline="") as file, sqlite3.connect(sys.argv[1]) as database:
    rows = csv.reader(file)
    columns = [f"c{number}" for number, _ in enumerate(next(rows))]
    database.execute(f"CREATE TABLE records ({', '.join(columns)})")
    database.executemany(f"INSERT INTO records VALUES ({', '.join('?' * len(columns))})", rows)
"""
IMPORT = "import sys; from engine.cli.main import main; sys.argv.insert(1, 'import'); sys.exit(main())"
RUNS = 5


def timed(program, arguments):
    """Wall-clock seconds, CPU seconds and output of one run into a new place."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", program, str(Path(folder) / "new"), *arguments]
        clock, used = time.perf_counter(), sum(os.times()[2:4])
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        return time.perf_counter() - clock, sum(os.times()[2:4]) - used, output


def main(arguments):
    runs = [(timed(BASELINE, arguments), timed(IMPORT, [*arguments, "--json"])) for _ in range(RUNS)]
    result = json.loads(runs[0][1][2])
    print(f"{result['imported']:,} records, {result['classes']} classes, {result['unlabelled']} unlabelled")
    print(f"{f'best of {RUNS}':<12}{'csv + SQLite':>14}{'import':>10}{'ratio':>8}")
    for measure, name in enumerate(("wall clock", "CPU")):
        baseline, ours = (min(run[side][measure] for run in runs) for side in (0, 1))
        print(f"{name:<12}{baseline:>12.2f} s{ours:>8.2f} s{ours / max(baseline, 0.01):>8.1f}")


if __name__ == "__main__":
    main(sys.argv[1:])
