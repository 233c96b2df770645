"""From a corpus and a method to a model, and from a model to answers."""
