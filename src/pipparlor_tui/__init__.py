"""The front ends of Pip Parlor: the full-screen game, line mode and the commands."""
