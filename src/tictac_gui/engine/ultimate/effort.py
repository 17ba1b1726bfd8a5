"""Effort is counted in positions, and not in seconds, so that every machine plays alike."""

PAUSE_EVERY = 64  # positions, which take under a millisecond


class OutOfEffort(Exception):
    """Raised once a search has visited as many positions as it may."""
