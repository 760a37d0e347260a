"""Hand-drawn widgets, and Textual's controls restyled. Each is given its data, and reports by messages."""
