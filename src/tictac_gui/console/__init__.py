"""The console game: Player, TicTac, and the games and lessons at a terminal."""
