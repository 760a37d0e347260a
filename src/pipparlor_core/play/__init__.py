"""Games in play: what the front ends drive."""
