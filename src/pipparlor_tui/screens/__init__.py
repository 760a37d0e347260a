"""A folder or file for each feature. None imports another feature's: it asks for it by a route."""
