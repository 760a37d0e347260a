"""Games in play on a server."""
