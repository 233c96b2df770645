"""Classifying incoming documents, saying why, and filing them into the corpus."""
