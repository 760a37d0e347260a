def sentences(*parts: str) -> str:
    """Whole ones, of which any may be empty."""
    return " ".join(filter(None, parts))
