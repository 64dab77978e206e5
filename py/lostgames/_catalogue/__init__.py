"""Finds the games, built in and outside, and says what each has and can do."""
