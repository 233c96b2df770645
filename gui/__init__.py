"""The window. It holds no mathematics and moves no files: the engine does both."""
