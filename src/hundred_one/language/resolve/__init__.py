"""Files laid over one another, and resolved into the rules that the engine plays."""
