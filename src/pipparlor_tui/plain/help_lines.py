def help_lines(meanings: dict[str, str]) -> str:
    """Lay out each line that can be typed beside what it does."""
    width = max(map(len, meanings)) + 3
    return "\n".join(f"{typed:{width}}{meaning}" for typed, meaning in meanings.items())
