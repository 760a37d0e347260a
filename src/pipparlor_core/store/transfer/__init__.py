"""A person's games on their way out of the store, and into it."""
