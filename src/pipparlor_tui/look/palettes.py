"""The colours of each look, by the role that they play."""

Colours = dict[str, str]

_PAPER: Colours = {
    "paper": "#f7f1df",
    "band": "#e9dfc2",
    "faint": "#d9ceae",
    "ink": "#22262b",
    "pencil": "#6a6f76",
    "blue": "#1f5fa8",
    "red": "#b3362c",
    "green": "#1d7344",
    "head": "#3a2a20",
    "headink": "#e9dfc2",
    "glow": "#ffd75f",
    "pick": "#1f4e8c",
    "pickink": "#ffffff",
}
_LIGHTS: Colours = {
    "chalk": "#f3efe0",
    "gold": "#ffd75f",
    "alert": "#ffb09c",
    "good": "#9be8a8",
    "seat1": "#ffd75f",
    "seat2": "#8fd3ff",
    "seat3": "#ffa8c5",
    "seat4": "#b9f08c",
    "nova": "#c3b1ff",
    "pixel": "#6fe3d2",
    "mako": "#7db8ff",
    "vega": "#ff9e7a",
    "beak": "#ffc13b",
    "white": "#ffffff",
    "dark": "#1c1a14",
}

THEMES: dict[str, Colours] = {
    "felt": _PAPER | _LIGHTS | {"felt": "#14573a", "rail": "#0a2f20", "well": "#0f462e", "haze": "#9cc7ae"},
}

DICE: dict[str, Colours] = {
    "ivory": {"die": "#fffbea", "shade": "#c9bf9f", "pip": "#1d1d22"},
}
