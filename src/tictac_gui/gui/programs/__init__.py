"""The Programs window: a class's table, and one program's report card."""
