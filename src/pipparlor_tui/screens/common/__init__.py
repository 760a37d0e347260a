"""What the features' screens are built on."""
