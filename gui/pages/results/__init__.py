"""The Results page: how well each class is recognised, and how methods compare."""
