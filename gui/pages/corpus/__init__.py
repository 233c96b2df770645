"""The Corpus page: classes, documents, preview, health and skipped files."""
