"""Every sentence that the front ends share."""
