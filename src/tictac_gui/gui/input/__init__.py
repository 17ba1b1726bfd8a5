"""What the keyboard and the mouse mean."""
