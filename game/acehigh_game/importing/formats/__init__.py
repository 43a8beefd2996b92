"""One module for each way that a stat block is written. Each has `read`, and `fits` where it can be recognised."""
