"""Testing several methods on the same documents."""
