"""All that can be said of a file without playing it, warnings included."""
