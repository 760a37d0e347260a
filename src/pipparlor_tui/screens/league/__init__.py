"""The league's screens: the calendar of Dailies, the week's table, the season and the groups."""
