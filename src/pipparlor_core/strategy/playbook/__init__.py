"""Twenty rules for a real table."""
