"""Draws playing cards on a table, for the demo, the tests and training."""
