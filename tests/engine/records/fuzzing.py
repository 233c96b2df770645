"""Damages the sample files at random. Whatever is read must also go back out, or be refused with a message.

python -m tests.engine.records.fuzzing SECONDS [SEED]
"""

import random
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.errors import ClassmarkError
from engine.export.marc import export_marc_batch
from engine.export.records import Outcome
from engine.records.reading import records_in
from engine.schemes.taxonomy import Taxonomy
from tests.engine.records.samples import FILES, marcxml

SAMPLES = {path.name: path.read_bytes() for path in sorted(FILES.iterdir())}
SAMPLES["marc.xml"] = marcxml((1, "One", "537"), (2, "Two", "621.3")).encode()
_MARKS = [bytes([byte]) for byte in b'\0\t\n\r\x1b\x1d\x1e\x1f "$%&,/;<=>[\\]{}|\xc3\xff'] + [b"$$", b"<!--", b"null"]


def damaged(data, chance):
    for _ in range(chance.randint(1, 4)):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        inserted = chance.choice([b"", chance.choice(_MARKS), data[other : other + chance.randint(1, 60)]])
        data = data[:start] + inserted + data[start + chance.choice([0, 0, 1, 1, 3, 40]) :]
    return data


def try_one(seed, folder):
    chance = random.Random(seed)
    name = chance.choice(list(SAMPLES))
    data = damaged(SAMPLES[name], chance)
    with suppress(ClassmarkError):
        records = records_in(data, name, with_subjects=seed % 2 == 0)
        outcomes = [Outcome(record, [], confirmed="664", subjects=["Tea"]) for record in records]
        if any(isinstance(record.original, bytes) for record in records):
            (source := folder / name).write_bytes(data)
            export_marc_batch(source, folder / "copy", outcomes, Taxonomy("ddc"))
            again = records_in((folder / "copy").read_bytes(), name)
            assert [bool(record.original) for record in again] == [bool(record.original) for record in records]


def main(seconds, first_seed="0"):
    end, faults = time.process_time() + float(seconds), {}
    with tempfile.TemporaryDirectory() as folder:
        for seed in count(int(first_seed)):
            try:
                try_one(seed, Path(folder))
            except Exception as error:
                faults.setdefault(repr(error)[:60], seed)
            if time.process_time() > end:
                break
    print(f"Seeds {first_seed} to {seed}:", faults or "no fault")


if __name__ == "__main__":
    main(*sys.argv[1:])
