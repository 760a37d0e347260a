"""The calendar of Dailies, the week's table, and the games of a pasted chat."""
