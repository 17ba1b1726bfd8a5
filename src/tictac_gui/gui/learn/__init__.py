"""Learn in a window."""
