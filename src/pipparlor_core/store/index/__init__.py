"""The cache that spares replaying every finished game, and the count that keeps it true."""
