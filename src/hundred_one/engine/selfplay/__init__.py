"""Bots playing inside the engine, so that whole matches run compiled."""
