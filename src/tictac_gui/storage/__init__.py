"""The saved games. Only this package touches the user's data."""
