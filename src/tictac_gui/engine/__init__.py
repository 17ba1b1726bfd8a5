"""The game itself. Facts in, facts out: no input, no output and no screen text."""
