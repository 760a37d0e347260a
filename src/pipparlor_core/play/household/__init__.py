"""The people on this computer, and what each has chosen and achieved."""
