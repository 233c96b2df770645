"""Charts as plain shapes, which the window paints and the report writes as SVG."""
