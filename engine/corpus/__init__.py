"""The corpus: documents, classes, scanning, and journalled changes with their history."""
