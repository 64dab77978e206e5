"""A position for someone else's page, or for paper."""
