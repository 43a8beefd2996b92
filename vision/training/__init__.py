"""Renders varied scenes and trains the reader on them. Not part of the wheel."""
