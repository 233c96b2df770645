"""The larger dialogs, one to a file."""
