"""A match as programs see it: states, views, events, positions, records and the calls on them."""
