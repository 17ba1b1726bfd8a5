"""Programs as players: finding them, running each in a child process, and the tournament."""
