"""Line mode: the same games as plain lines of text."""
