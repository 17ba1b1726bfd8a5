"""Every sentence that a player reads, whole, and its translations."""
