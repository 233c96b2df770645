"""Classifying what arrives, saying why, and filing it into the corpus."""
