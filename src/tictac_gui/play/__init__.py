"""People at a board: who is seated, their game, their score and their lessons."""
