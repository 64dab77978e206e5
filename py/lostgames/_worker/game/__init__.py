"""A game on the table: what a visitor can do to it, and what he is shown."""
