"""Following a table through a stream of frames."""
