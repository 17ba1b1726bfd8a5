"""The windows that open over the main one, one to a file."""
