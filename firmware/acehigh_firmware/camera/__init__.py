"""Capture and reading, each in a process of its own, so that neither can take the game down."""
