"""A line of text, made into a tree by the grammar."""
