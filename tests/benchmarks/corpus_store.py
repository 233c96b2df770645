"""What the corpus store itself costs, without reading texts: python -m tests.benchmarks.corpus_store [DOCUMENTS]"""

import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from tests.engine.corpus.folders import write


@contextmanager
def timed(name, times=1):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{name:28}{wall / times * 1000:10.1f}{cpu / times * 1000:10.1f}")


def unread(paths):
    return [f"{number:032x}" for number in range(len(paths))]


def main(size):
    print(f"{f'{size:,} documents':28}{'wall ms':>10}{'CPU ms':>10}")
    with tempfile.TemporaryDirectory() as scratch:
        root = write(Path(scratch, "files"), {f"{number % 100}/{number}.txt": "" for number in range(size)})
        with timed("first scan"), Corpus.open(root) as corpus:
            corpus.scan(unread)
        with timed("open and scan again"):
            corpus = Corpus.open(root)
            corpus.scan(unread)
        with corpus:
            with timed("first relabel"):
                corpus.relabel({1: "1"})
            with timed("one relabel", 100):
                for key in range(2, 102):
                    corpus.relabel({key: "2"})
            with timed("one confirm", 100):
                for key in range(102, 202):
                    corpus.confirm([key])
            with timed("one undo", 200):
                for _ in range(200):
                    corpus.undo()
        records = [
            NewRecord(str(number), "title", f"{number} text " * 40, f"{number % 900 + 100}.5", "row " * 90)
            for number in range(size)
        ]
        with Corpus.create(Path(scratch, "records")) as corpus:
            with timed("import records"):
                corpus.import_records("list", records, {"scheme": "ddc", "depth": 2})
            with timed("import them again"):
                corpus.import_records("list", records)
            with timed("close, with backup"):
                corpus.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
