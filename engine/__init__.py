"""Classmark without a window. Start at `engine.workspace`."""
