"""Starts and runs the games that are played at this computer, as opposed to Online."""
