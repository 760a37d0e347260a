"""The review of a finished game: its first page, and the moves one by one."""
