"""Widgets that paint the charts of `engine.charts`."""
