"""The computer player. docs/engine.md explains it.

`think`, `verdicts` and `review` are generators that yield every few milliseconds, so that their
caller can attend to other things, or drop them.
"""
