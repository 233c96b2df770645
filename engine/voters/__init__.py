"""One file a rule for combining classifiers. `table.py` lists them."""
