"""The pages of How to play, each a list of terms and what they mean."""

from pipparlor_core.career.coins import DAILY_LIMIT
from pipparlor_core.career.stars import GIVES_AWAY_UNDER
from pipparlor_core.game.dice import FACES
from pipparlor_core.game.rules import Rules
from pipparlor_tui.text.boxes import card_rules

Page = list[tuple[str, str]]

_TURN: Page = [
    (
        "Roll",
        "Press Space to roll five dice. Hold the ones that you like with 1 to 5, and roll the rest, up "
        "to two more times. You may let a held die go again.",
    ),
    (
        "Write",
        "After any roll, pick an open box with ↑ and ↓, and lock it in with Enter. Numbers in "
        "brackets show what each box would pay, and dice that don't fit write a 0. "
        "★ marks the box to write now, and ☆ the best one while a roll is better still.",
    ),
]

_KEYS: Page = [
    ("Space, R", "Roll"),
    ("1 to 5", "Hold that die, or let it go"),
    ("↑ ↓, ← →", "Pick a box; jump between those that would pay"),
    ("Enter", "Pick the glowing box; lock in the picked one"),
    ("E", "Extra roll, once the turn's three are used"),
    ("N", "Lucky nudge: then the die, then its new face"),
    ("H, then A", "Hint: the best move, and why; set its holds or pick its box"),
    ("U", "Take back the last box, until the next roll"),
    ("S", "Show scores on or off"),
    ("?", "These pages"),
    ("Esc", "Drop the pick, or go to the menu"),
    ("Q, Ctrl+C", "Quit; the game is saved"),
    ("X, V", "With real dice, correct a box; in Friends, leave the game"),
    ("Mouse", "Click Roll, a die, or any key shown. Click a box twice."),
]


_BOOSTS: Page = [
    ("Extra roll", "Once a game, a fourth roll in one turn."),
    ("Lucky nudge", "Once a game, after any roll, turn one die to any other face. It uses no roll."),
    ("Boosts", "Those two. You have them alone or against a rival, unless you switch them off at set-up."),
]

_MORE: Page = [
    ("Review", "R on the results splits your score into luck and decisions. T tries any move again."),
    ("Train", "P on the menu deals ten puzzles. Your own mistakes come first, and return until learnt."),
    (
        "Stars",
        "Each rival has three at each level: for any win; for one with no glow, hints or boosts; and for "
        "such a win that gives away under {}, {} or {} points, by level.".format(*GIVES_AWAY_UNDER.values()),
    ),
    (
        "Challenges",
        "C on the results copies your game as a code. A friend pastes it on their menu, and plays your dice.",
    ),
    ("Skill", "Stats opens on how well you play apart from the dice, from your third game without hints."),
    ("People", "W on the menu gives each person their own games, coins, puzzles and settings."),
    ("Real dice", "Choose them when you set up Solo or Friends. The game keeps the card, and X corrects it."),
    ("Moving", "Settings can export your games to one file, and import them on another computer."),
]

_HISTORY: Page = [
    (
        "Poker dice",
        "Rolling five dice for pairs, straights and full houses was a bar-room pastime by the late 1800s.",
    ),
    (
        "Yacht",
        "Games that fill a sheet one box at a time grew from it: Yacht, in English game books by the "
        "1930s, Generala in Latin America, and later Yatzy in the Nordic countries.",
    ),
    ("Thirteen", "The thirteen-box card with an upper bonus spread through family kitchens from the 1950s."),
    ("Solved", "Around 1999, computers worked out perfect solo play. It averages a little under 255."),
]


_COINS: Page = [
    (
        "Coins",
        "Finishing pays 5, and 1 for every 10 points. The upper bonus pays 5, each five alike that "
        "scores 50 or 100 pays 10, and a new Solo best 15. Beating a rival pays 5, 10 or 20.",
    ),
    ("Limit", f"At most {DAILY_LIMIT} a day. Practice games pay nothing."),
    (
        "Spending",
        "Coins unlock tables and dice under Looks, never an advantage. They are play money: they "
        "can't be bought, sold or cashed out.",
    ),
    (
        "The Daily",
        "Everyone gets the same dice each day, with no hints, boosts or take back. Your first "
        "attempt counts, and builds your streak.",
    ),
]


def _basics(rules: Rules) -> Page:
    terms, (each, over) = rules.terms, divmod(rules.terms.bonus_at, sum(FACES))
    goal = f"Fill {rules.turns} boxes, one a turn. The highest total wins, and equal totals are a draw."
    pace = f"{'Nearly ' * bool(over)}{each + bool(over)} of each face is just enough"
    bonus = (
        f"Reach {terms.bonus_at} in Ones to Sixes for {terms.bonus} more. {pace}, and beside "
        "your upper total is how far ahead of that you are, or behind."
    )
    saving = "Every move is saved. Leave whenever you like."
    return [("The goal", goal), *_TURN, *[("Bonus", bonus)] * bool(terms.bonus), ("Saving", saving)]


def pages(rules: Rules) -> dict[str, Page]:
    """The playbook is not one of these."""
    return {
        "Basics": _basics(rules),
        "Rules": card_rules(rules) + _BOOSTS,
        "Keys": _KEYS,
        "More": _MORE + _COINS + _HISTORY,
    }
