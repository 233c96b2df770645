"""One file a method. `table.py` lists them."""
