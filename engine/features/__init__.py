"""From text to numbers: normalising, segmenting, counting, weighting and selecting."""
