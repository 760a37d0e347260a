"""Gives each theme's real colours for the game's symbolic ones, such as "felt" and "gold"."""

from pipparlor_core.career.looks import DiceSet, Theme

Colours = dict[str, str]


def _colours(pairs: str) -> Colours:
    return dict(pair.split("=") for pair in pairs.split())


_BASE = _colours(
    "felt=#14573a rail=#0a2f20 well=#0f462e chalk=#f3efe0 haze=#9cc7ae dark=#1c1a14 "
    "gold=#ffd75f alert=#ffb09c good=#9be8a8 seat1=#ffd75f seat2=#8fd3ff seat3=#ffa8c5 seat4=#b9f08c "
    "nova=#c3b1ff pixel=#6fe3d2 mako=#7db8ff vega=#ff9e7a beak=#ffc13b eye=#15151a tooth=#ffffff "
    "paper=#f7f1df band=#e9dfc2 faint=#d9ceae ink=#22262b pencil=#6a6f76 blue=#1f5fa8 red=#b3362c "
    "green=#1d7344 amber=#96600a head=#3a2a20 headink=#e9dfc2 glow=#ffd75f pick=#1f4e8c pickink=#ffffff "
    "halfglow=#fbe9b4 plum=#7a1fa2"
)
_CHANGES = {
    Theme.FELT: "",
    Theme.LIGHT: (
        "felt=#bcd2c0 rail=#dde8de well=#cddfd0 chalk=#1c2a22 haze=#3d5446 dark=#ffffff gold=#763d00 "
        "alert=#a3200f good=#0d6630 seat1=#763d00 seat2=#14569c seat3=#a3205c seat4=#336b0a nova=#5b3fc4 "
        "pixel=#0a7468 mako=#1c5cb0 vega=#b8431a paper=#ffffff band=#eef1ea faint=#d8ddd4 head=#4d6656 "
        "headink=#ffffff glow=#ffe08a"
    ),
    Theme.CONTRAST: (
        "felt=#000000 rail=#262626 well=#3a3a3a chalk=#ffffff haze=#d0d0d0 dark=#000000 gold=#ffff00 "
        "seat1=#ffff00 alert=#ff9d9d good=#7dff7d paper=#ffffff band=#e4e4e4 faint=#9e9e9e ink=#000000 "
        "pencil=#3a3a3a blue=#0000c0 red=#a00000 green=#005a00 amber=#6b3d00 head=#303030 headink=#ffffff"
        " glow=#ffff00 pick=#0000a8 halfglow=#ffffb0"
    ),
    Theme.MIDNIGHT: (
        "felt=#141b34 rail=#090d1d well=#1f2949 haze=#93a1cc chalk=#e8ecfa paper=#242e52 band=#1c2545 "
        "faint=#3a4672 ink=#eef1fb pencil=#9aa5ca blue=#8cc4ff red=#ff8f87 green=#86e3a5 amber=#ffcf70 "
        "plum=#e0a3ff "
        "head=#39457a headink=#ffffff glow=#75600f pick=#cfe0ff pickink=#101631 halfglow=#454640"
    ),
    Theme.CLARET: (
        "felt=#5c1428 rail=#330913 well=#480e1f haze=#d9a5b2 alert=#ffc9a8 paper=#fbf0e6 band=#efdccb "
        "faint=#e0c9b5 head=#2b161b"
    ),
    Theme.WALNUT: (
        "felt=#4a2f1d rail=#28180d well=#3b2415 haze=#c9aa8c gold=#f5c26b seat1=#f5c26b paper=#f2e4c4 "
        "band=#e2cfa5 faint=#d1bb8c pencil=#6b6152 head=#24463a pick=#24463a glow=#f5c26b halfglow=#f4d7a0"
    ),
    Theme.LAGOON: (
        "felt=#0b5563 rail=#06323b well=#084551 haze=#97cfd6 gold=#ffd9a0 seat1=#ffd9a0 paper=#f3fbf8 "
        "band=#d9eeea faint=#c0ded9 head=#b8503c headink=#fff6ee glow=#ffd9a0 pick=#0b5563 halfglow=#fbefd6"
    ),
}
THEMES = {theme: _BASE | _colours(changes) for theme, changes in _CHANGES.items()}

DICE = {
    DiceSet.IVORY: _colours("die=#fffbea shade=#c9bf9f pip=#1d1d22"),
    DiceSet.RUBY: _colours("die=#d62839 shade=#8f1422 pip=#fff7f0"),
    DiceSet.JADE: _colours("die=#8fe0b8 shade=#4fa47d pip=#0c3b2a"),
    DiceSet.SAPPHIRE: _colours("die=#2f6fe0 shade=#1a429a pip=#f2f7ff"),
    DiceSet.ONYX: _colours("die=#2b2b33 shade=#62626f pip=#f5c84c"),
    DiceSet.BLOSSOM: _colours("die=#ffd3e0 shade=#d998ad pip=#a3124a"),
}

SIXTEEN = _colours(
    "felt=black rail=blue well=bright_black chalk=bright_white haze=white dark=black gold=bright_yellow "
    "alert=bright_red good=bright_green seat1=bright_yellow seat2=bright_cyan seat3=bright_magenta "
    "seat4=bright_green nova=bright_magenta pixel=bright_green mako=bright_cyan vega=bright_red beak=yellow "
    "eye=black tooth=bright_white paper=bright_white band=white faint=white ink=black pencil=bright_black "
    "blue=blue red=red green=green amber=yellow plum=magenta head=bright_black "
    "headink=bright_white glow=bright_yellow "
    "pick=blue pickink=bright_white die=bright_white shade=white pip=black halfglow=white"
)
"""The palette for a terminal with only 16 colours, in which a theme's nearest colours would look muddy."""
