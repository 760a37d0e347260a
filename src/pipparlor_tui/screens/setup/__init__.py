"""Set-up: only what a mode needs, with last time's choices filled in."""
