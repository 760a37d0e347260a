"""Artwork, and Textual's controls in the parlor's dress. Data comes down, and messages go up."""
