"""Solves a Give & Take board that is too large for `tools.retrograde`."""
