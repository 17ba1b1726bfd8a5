"""The Tournament window."""
