"""Who plays on this computer, and under which names."""
