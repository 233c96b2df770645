"""Classification schemes: their numbers and captions."""
