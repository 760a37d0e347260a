def help_lines(meanings: dict[str, str]) -> str:
    """Format line mode's help as two columns: each command, and what it does."""
    width = max(map(len, meanings)) + 3
    return "\n".join(f"{typed:{width}}{meaning}" for typed, meaning in meanings.items())
