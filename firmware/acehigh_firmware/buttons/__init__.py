"""The lit buttons and the buzzer."""
