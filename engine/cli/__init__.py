"""`classmark-cli`: the same work as the window, without Qt."""
