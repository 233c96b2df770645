"""Label errors, copies and the health of a corpus."""
