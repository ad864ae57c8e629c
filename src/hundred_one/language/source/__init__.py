"""The text of rule files: where it comes from, how large it may be, and places in it."""
