"""Top-1 and top-3 accuracy on a catalogue: import four fifths, train, and classify the rest as a new batch.

python -m tests.benchmarks.catalogue CATALOGUE [DEPTH]

Records that share a title stay on one side, so that no edition of a book is tested on another.
"""

import sys
import tempfile
from pathlib import Path
from zlib import crc32

from engine.corpus.corpus import Corpus
from engine.export.tables import Table, write_tables
from engine.progress import SILENT
from engine.records.choice import Choice
from engine.records.file import RecordFile
from engine.records.plan import ImportPlan
from engine.records.reading import read_source
from engine.workspace import Workspace


def main(catalogue, depth="2"):
    plan = ImportPlan(read_source(RecordFile.at(Path(catalogue))), Choice(depth=int(depth)))
    learned, batch = [], []
    for record in plan.records(SILENT):
        if record.full_label:
            (learned if crc32(record.title.casefold().encode()) % 5 else batch).append(record)
    with tempfile.TemporaryDirectory() as folder, Workspace(Corpus.create(Path(folder) / "corpus")) as workspace:
        workspace.corpus.import_records("catalogue", learned, {"scheme": plan.choice.scheme, "depth": int(depth)})
        workspace.training.train()
        write_tables(path := Path(folder) / "batch.csv", [Table("", ["Text"], [[record.text] for record in batch])])
        predictions = workspace.training.model().classify([path], as_records=True)
    ranked = [[suggestion.label for suggestion in prediction.suggestions] for prediction in predictions]
    truth = [plan.class_of(record.full_label) for record in batch]
    print(f"{len(learned):,} records learned, {len(batch):,} tested, {len(plan.classes())} classes")
    for count in (1, 3):
        right = sum(label in labels[:count] for label, labels in zip(truth, ranked, strict=True))
        print(f"top-{count}  {right / len(batch):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
