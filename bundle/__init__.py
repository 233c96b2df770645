"""Builds Classmark for computers without Python. It is not part of the installed package."""
