"""From file to text to word counts, once for each content, on all cores."""
