"""Text for people: making it safe to show, and saying it in their language."""
