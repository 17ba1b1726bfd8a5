"""The 3x3 game: its rules, its solution, and what can be taught from that."""
