"""The window game. Only this package imports tkinter."""
