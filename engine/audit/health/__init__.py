"""The checks on a corpus's health, one to a file."""
