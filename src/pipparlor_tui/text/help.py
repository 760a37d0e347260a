"""The pages of How to play, each a list of terms and what they mean."""

from pipparlor_core.career.coins import DAILY_LIMIT
from pipparlor_core.career.stars import GIVES_AWAY_UNDER
from pipparlor_core.game.rules import Rules
from pipparlor_tui.text.boxes import card_rules, in_own_words
from pipparlor_tui.text.language import tr, tr_in

Page = list[tuple[str, str]]


def basics(rules: Rules) -> Page:
    terms = rules.terms
    bonus = tr(
        "Reach {bonus_at} in Ones to Sixes for {bonus} more. "
        "Beside your upper total is how far ahead of that pace you are, or behind.",
        bonus_at=terms.bonus_at,
        bonus=terms.bonus,
    )
    return [
        (tr("The goal"), tr("Fill {turns} boxes, one a turn. The highest total wins.", turns=rules.turns)),
        (
            tr("Roll"),
            tr(
                "Press Space to roll five dice. "
                "Hold the ones that you like with 1 to 5, and roll the rest, up to two more times."
            ),
        ),
        (
            tr("Write"),
            tr(
                "After any roll, pick an open box with ↑ and ↓, and lock it in with Enter. Numbers in "
                "brackets show what each box would pay, and dice that don't fit write a 0. "
                "★ marks the box to write now, and ☆ the best one while a roll is better still."
            ),
        ),
        *([(tr("Bonus"), in_own_words(rules, bonus))] if terms.bonus else []),
        (tr("Saving"), tr("Every move is saved. Leave whenever you like.")),
    ]


def rules_and_boosts(rules: Rules) -> Page:
    return [
        *card_rules(rules),
        (tr("Extra roll"), tr("Once a game, a fourth roll in one turn.")),
        (
            tr("Lucky nudge"),
            tr("Once a game, after any roll, turn one die to any other face. It uses no roll."),
        ),
        (tr("Boosts"), tr("Those two. You have them alone or against a rival, unless you switch them off.")),
    ]


def keys() -> Page:
    return [
        (tr("Space, R"), tr("Roll")),
        ("1-5", tr("Hold that die, or let it go")),
        ("↑ ↓, ← →", tr("Pick a box; jump between those that would pay")),
        (tr_in("key", "Enter"), tr("Pick the glowing box; lock in the picked one")),
        ("E", tr("Extra roll, once the turn's three are used")),
        ("N", tr("Lucky nudge: then the die, then its new face")),
        ("H, A", tr("Hint: the best move, and why; set its holds or pick its box")),
        ("U", tr("Take back the last box, until the next roll")),
        ("S", tr("Show scores on or off")),
        (tr_in("key", "Esc"), tr("Drop the pick, or go to the menu")),
        ("Q", tr("Quit; the game is saved")),
        ("X, V", tr("With real dice, correct a box; in Friends, leave the game")),
        (tr("Mouse"), tr("Click Roll, a die, or any key shown. Click a box twice.")),
    ]


def more() -> Page:
    easy, normal, hard = GIVES_AWAY_UNDER.values()
    return [
        (
            tr("Review"),
            tr("R on the results splits your score into luck and decisions. T tries any move again."),
        ),
        (
            tr("Train"),
            tr("P on the menu deals ten puzzles. Your own mistakes come first, and return until learnt."),
        ),
        (
            tr("Stars"),
            tr(
                "Each rival has three at each level: for any win; for one with no glow, hints or boosts; and "
                "for such a win that gives away under {easy}, {normal} or {hard} points, by level.",
                easy=easy,
                normal=normal,
                hard=hard,
            ),
        ),
        (
            tr("Challenges"),
            tr(
                "C on the results copies your game as a code. "
                "A friend pastes it on their menu, and plays your dice."
            ),
        ),
        (
            tr("Daily"),
            tr(
                "Everyone gets the same dice each day, with no help. Your first attempt counts. "
                "Paste your friends' messages on the menu to keep a weekly league."
            ),
        ),
        (tr("People"), tr("W on the menu gives each person their own games, coins, puzzles and settings.")),
        (
            tr("Real dice"),
            tr("Choose them when you set up Solo or Friends. The game keeps the card, and X corrects it."),
        ),
        (
            tr("Coins"),
            tr(
                "A finished game pays a few, up to {daily_limit} a day. They unlock tables and dice under "
                "Looks, never an advantage. They are play money: they can't be bought, sold or cashed out.",
                daily_limit=DAILY_LIMIT,
            ),
        ),
        (
            tr_in("of the game", "History"),
            tr(
                "Five dice were rolled for poker hands by the late 1800s. Yacht gave them a card by the "
                "1930s, and the thirteen boxes spread from the 1950s. Computers solved the game around 1999."
            ),
        ),
    ]
