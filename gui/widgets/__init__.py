"""Widgets that several pages share. All of them show users' text literally."""
