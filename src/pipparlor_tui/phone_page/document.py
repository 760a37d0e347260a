"""Puts the page's script, styles, messages and scorecard together as one HTML document."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import DICE_COUNT, FIVE_ALIKE, Dice, distinct_sets
from pipparlor_core.game.goal import COUNTING_BOXES
from pipparlor_core.game.names import NAME_LIMIT
from pipparlor_core.game.payment import FiveKind
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.settings import UNNAMED
from pipparlor_tui.drawing.palettes import DICE, THEMES
from pipparlor_tui.phone_page import words
from pipparlor_tui.text.language import languages, own_name, speaking, worded

_SOURCE = Path(__file__).parent / "source"
_MODULES = (
    "facts",
    "game",
    "names",
    "code",
    "storage",
    "days",
    "words",
    "elements",
    "table",
    "result",
    "main",
)
"""The page's script files. Each imports only from those before it, so they can be joined in this order."""
_IMPORT_OR_EXPORT = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
_COLOURS = THEMES[Theme.FELT] | DICE[DiceSet.IVORY]


def page_html() -> str:
    modules = (_IMPORT_OR_EXPORT.sub("", _read(f"{name}.js")) for name in _MODULES)
    script = "\n".join(['"use strict";', *modules])
    variables = " ".join(f"--{role}: {colour};" for role, colour in _COLOURS.items())
    style = "\n".join([f":root {{ {variables} }}", _read("page.css"), _read("table.css")])
    return Template(_read("page.html")).substitute(
        policy=f"default-src 'none'; script-src {_hash_source(script)}; style-src {_hash_source(style)}; "
        "img-src data:; base-uri 'none'; form-action 'none'",
        rail=_COLOURS["rail"],
        icon="data:image/svg+xml," + quote(_read("icon.svg")),
        style=style,
        needs="".join(map(_needs_scripts, languages())),
        facts=json.dumps(_facts(), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
    )


def _read(name: str) -> str:
    return (_SOURCE / name).read_text(encoding="utf-8")


def _hash_source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _facts() -> dict[str, object]:
    """Return the scoring tables, limits and translations for the page's script.

    source/facts.js describes them.
    """
    return {
        "points": {"".join(map(str, dice)): _points(dice) for dice in distinct_sets(DICE_COUNT)},
        "jokerPoints": [_points(dice, FiveKind.MADE) for dice in FIVE_ALIKE],
        "fiveKindBox": PARLOR.places[Box.FIVE_KIND],
        "extraFive": PARLOR.terms.extra_five,
        "bonus": PARLOR.terms.bonus,
        "bonusAt": PARLOR.terms.bonus_at,
        "lastTurns": COUNTING_BOXES,
        "nameLimit": NAME_LIMIT,
        "reservedNames": UNNAMED,
        "languages": {_tag(language): _in_language(language) for language in languages()},
    }


def _points(dice: Dice, five_kind: FiveKind = FiveKind.OPEN) -> list[int]:
    return [PARLOR.payment(box, dice, five_kind).points for box in PARLOR.boxes]


def _in_language(language: str) -> dict[str, object]:
    with speaking(language):
        return {
            "name": own_name(language),
            "messages": words.messages(),
            "boxes": [worded(box.usual_name) for box in PARLOR.boxes],
            "rules": words.rules(),
        }


def _needs_scripts(language: str) -> str:
    """Return the notice that the page needs JavaScript, in this language.

    The page includes the notice for every language, since only a script could choose one.
    """
    with speaking(language):
        return f'<p lang="{_tag(language)}">{escape(words.needs_scripts())}</p>'


def _tag(language: str) -> str:
    return language.replace("_", "-")
