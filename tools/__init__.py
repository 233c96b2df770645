"""Commands for developers. They are not installed with Classmark."""
