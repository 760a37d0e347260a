def help_lines(meanings: dict[str, str]) -> str:
    """What to type, which is the same in every language, and what that does."""
    width = max(map(len, meanings)) + 3
    return "\n".join(f"{typed:{width}}{meaning}" for typed, meaning in meanings.items())
