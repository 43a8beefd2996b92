"""What runs the Pi: buttons, lamps, the camera processes, and the command that wires it all up."""
