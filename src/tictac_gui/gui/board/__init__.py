"""The board that the game, Review and Learn all draw on."""
