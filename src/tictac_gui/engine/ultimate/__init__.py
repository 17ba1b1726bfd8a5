"""Ultimate: nine small boards, where each move names the board of the next."""
