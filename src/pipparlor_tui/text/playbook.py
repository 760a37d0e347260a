"""The wording of the twenty rules of thumb that the game teaches.

Each sentence must say exactly what its rule's code does, so change the two together.
"""

from typing import NamedTuple

from pipparlor_core.game.boxes import UPPER_FACE, Box
from pipparlor_core.game.card import PAR_COUNT, Card
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.position import Position
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.phrase import Phrase
from pipparlor_core.strategy.playbook import rules as playbook
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, Choice, Sight
from pipparlor_core.strategy.playbook.rules import PlaybookRule as Rule
from pipparlor_core.strategy.rivals.figures import PERFECT, measured, playbook_figures
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.text.advice import in_percent
from pipparlor_tui.text.boxes import in_own_words
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import listed, sentences, tr, tr_in, worded


class Wording(NamedTuple):
    title: Phrase
    sentence: Phrase
    habit: str
    """The simpler habit that the rule's worth is measured against. It appears in the manual and in JSON."""
    dice: str
    """The dice of the rule's example."""
    filled: str = ""
    only_open: str = ""


WORDS = {
    Rule.ONLY_CHANCE: Wording(
        Phrase.within("rule", "Roll for high dice in Chance"),
        Phrase(
            "With only Chance open, hold 5s and 6s, and with one roll left, 4s too. "
            "Write it when you would hold all five, or five alike earns 100."
        ),
        "holding dice alike",
        "22356",
        only_open="chance",
    ),
    Rule.FIVE_ALIKE: Wording(
        Phrase.within("rule", "Write five alike at once"),
        Phrase(
            "Five alike: write it in Five of a kind; if that is filled, in its upper box; if that is filled "
            "too, in the allowed box that pays most."
        ),
        "trying its upper box first",
        "44444",
    ),
    Rule.TAKE_STRAIGHT: Wording(
        Phrase.within("rule", "Write a straight when it comes"),
        Phrase(
            "Write Large straight if you have it. "
            "Write Small straight if you have it, unless Large straight is open and a roll is left."
        ),
        "always taking a small straight at once",
        "12346",
        "large-straight",
    ),
    Rule.TAKE_FULL_HOUSE: Wording(
        Phrase.within("rule", "Write a full house"),
        Phrase(
            "Write Full house if you have it, unless a roll is left and its three alike are 4s, 5s or 6s "
            "whose upper box is open."
        ),
        "always taking it at once",
        "22255",
    ),
    Rule.FOUR_IN_A_ROW: Wording(
        Phrase.within("rule", "Hold four in a row"),
        Phrase(
            "If Large straight is open, hold 2 3 4 5. "
            "If both straights are open, hold 1 2 3 4 or 3 4 5 6 too."
        ),
        "holding a pair first",
        "23455",
    ),
    Rule.THREE_ALIKE: Wording(
        Phrase.within("rule", "Hold three or more alike"),
        Phrase(
            "Hold four alike. Hold three alike if their upper box, Three of a kind or Four of a kind is open."
        ),
        "holding them only for an open upper box",
        "33356",
    ),
    Rule.TWO_PAIRS: Wording(
        Phrase.within("rule", "Hold two pairs for Full house"),
        Phrase("Hold two pairs if Full house is open and the upper boxes of both pairs are filled."),
        "always holding two pairs for Full house",
        "11224",
        "ones twos small-straight",
    ),
    Rule.OPEN_PAIR: Wording(
        Phrase.within("rule", "Hold a pair whose box is open"),
        Phrase("Hold the highest pair whose upper box is open, but never a pair of 1s."),
        "holding the highest pair, open or not",
        "23446",
    ),
    Rule.THREE_MIDDLES: Wording(
        Phrase.within("rule", "Hold three of 2 3 4 5"),
        Phrase(
            "If Small straight is open and you have three different faces among 2, 3, 4 and 5, hold one of "
            "each."
        ),
        "never chasing a straight from three",
        "11345",
    ),
    Rule.HIGH_PAIR: Wording(
        Phrase.within("rule", "Hold a high pair anyway"),
        Phrase("If Three of a kind is open, hold the highest pair of 4s, 5s or 6s."),
        "letting such a pair go",
        "12366",
        "sixes small-straight",
    ),
    Rule.ONE_GAP: Wording(
        Phrase.within("rule", "Roll for a straight's gap"),
        Phrase(
            "If Large straight is open, hold one each of four faces from 2 3 4 5 6, or failing that, of four "
            "faces from 1 2 3 4 5."
        ),
        "never drawing to a gap",
        "22456",
        "twos sixes small-straight",
    ),
    Rule.OPEN_FACE: Wording(
        Phrase.within("rule", "Hold your highest open face"),
        Phrase(
            "If any upper box is open, hold every die of the highest face whose box is open, "
            "or roll all five if you have no such face."
        ),
        "holding the highest face, open or not",
        "12456",
        "small-straight large-straight",
    ),
    Rule.ANY_MIDDLES: Wording(
        Phrase.within("rule", "Start a straight from 2 3 4 5"),
        Phrase(
            "If either straight is open, hold one each of whichever 2, 3, 4 and 5 you have, and roll the "
            "rest."
        ),
        "holding dice alike",
        "13466",
        only_open="small-straight large-straight",
    ),
    Rule.MOST_ALIKE: Wording(
        Phrase.within("rule", "Hold your commonest face"),
        Phrase("Hold every die of your commonest face. Of equally common faces, take the highest."),
        "rolling all five",
        "12446",
        only_open="five-kind",
    ),
    Rule.WIN_BONUS: Wording(
        Phrase.within("rule", "Write the box that wins the bonus"),
        Phrase(
            "If your upper total is under 63 and an upper box would bring it to 63 or more, write that box. "
            "Of several, take the lowest."
        ),
        "never looking at the upper total",
        "23556",
        only_open="fives four-kind chance",
    ),
    Rule.UPPER_SET: Wording(
        Phrase.within("rule", "Put three alike in its upper box"),
        Phrase(
            "If three or more alike have an open upper box, write it. "
            "But with exactly three, and dice totalling 25 or more, write Three of a kind if open."
        ),
        "filling Three and Four of a kind first",
        "25555",
    ),
    Rule.TAKE_KIND: Wording(
        Phrase.within("rule", "Fill Four of a kind before Three"),
        Phrase("Write Four of a kind if you have it, or else Three of a kind if you have it."),
        "filling Three of a kind first",
        "25555",
        "fives",
    ),
    Rule.GOOD_CHANCE: Wording(
        Phrase.within("rule", "Write 20 or more in Chance"),
        Phrase("Write Chance if the dice add up to 20 or more."),
        "spending Chance on the first miss",
        "24566",
    ),
    Rule.LOW_PAIR: Wording(
        Phrase.within("rule", "Put a low pair in its upper box"),
        Phrase("Write a pair of 1s, 2s, 3s or 4s in its upper box. Of two with open boxes, take the lower."),
        "going straight to a scratch",
        "11246",
    ),
    Rule.SCRATCH_ORDER: Wording(
        Phrase.within("rule", "Give up the cheapest box"),
        Phrase(
            "Write the first open box of Ones, Five of a kind, Four of a kind, Chance, Twos, Full house, "
            "Large straight. Failing those, write the box that pays most."
        ),
        "writing the box that pays most",
        "24556",
        "chance",
    ),
}
HOW_TO_READ = Phrase(
    "Go down the list, and follow the first rule that applies. A rule writes only in an open box. Hold "
    "means keep those dice and roll the rest. The upper boxes are Ones to Sixes. Of boxes that pay the "
    "same, take the first on the card."
)


class Part(NamedTuple):
    heading: Phrase
    idea: Phrase
    rules: list[Rule]


PARTS = (
    Part(
        Phrase("After any roll"),
        Phrase("Stop when the dice have made something rare."),
        list(playbook.AFTER_ANY_ROLL),
    ),
    Part(
        Phrase("With a roll left"),
        Phrase(
            "Stay flexible: dice alike serve several boxes. A run with two open ends fills twice as often."
        ),
        list(playbook.WITH_A_ROLL_LEFT),
    ),
    Part(
        Phrase("With no roll left"),
        Phrase("Three of each face makes the bonus. Chance rescues a bad turn, so save it."),
        list(playbook.WITH_NO_ROLL_LEFT),
    ),
)
LAST_WORD = Phrase(
    "Count the end: in the last turns, play for the score that you need. Needing 27 in Chance, 4 4 5 5 6 "
    "makes 24 and loses. Holding 5 5 6 for one roll averages less, but gets there 8% of the time."
)


def odds(rules: Rules) -> Grid:
    three, four, five = tr("three alike"), tr("four alike"), tr("five alike")
    rows = [
        (tr("a pair"), three, 42, 67),
        (three, four, 31, 52),
        (three, five, 3, 9),
        (four, five, 17, 31),
        (tr("two pairs"), rules.label(Box.FULL_HOUSE), 33, 56),
        ("3 4 5", rules.label(Box.SMALL_STRAIGHT), 56, 80),
        ("2 3 4 5", rules.label(Box.LARGE_STRAIGHT), 33, 56),
        (tr("1 2 3 4, or a gap"), rules.label(Box.LARGE_STRAIGHT), 17, 31),
    ]
    return Grid(
        (tr("Holding"), tr("To make"), ">" + tr("One roll"), ">" + tr("Two rolls")),
        [(held, worded(aim), in_percent(one / 100), in_percent(two / 100)) for held, aim, one, two in rows],
    )


def number_of(rule: Rule) -> int:
    return 1 + list(Rule).index(rule)


def rule_title(rule: Rule, rules: Rules) -> str:
    return in_own_words(rules, WORDS[rule].title)


def applying_part(rule: Rule, move: Option, rules: Rules) -> str:
    """Quote the part of a rule of thumb that calls for this move. For most rules, that is the title."""
    if rule is Rule.TAKE_KIND:
        return tr_in("rule", "Write {box} if you have it", box=move.label)
    if rule is Rule.FIVE_ALIKE and move.box is not Box.FIVE_KIND:
        part = (
            Phrase.within("rule", "Write another five alike in its upper box")
            if move.box in UPPER_FACE and move.points
            else Phrase.within("rule", "Write another five alike where it pays most")
        )
    elif rule is Rule.ONLY_CHANCE and move.box:
        part = Phrase.within("rule", "Write Chance when no die is worth rolling")
    elif rule is Rule.OPEN_FACE and not move.dice:
        part = Phrase.within("rule", "With no open face, roll all five")
    elif rule is Rule.UPPER_SET and move.box is Box.THREE_KIND:
        part = Phrase.within("rule", "Write 25 or more in Three of a kind")
    elif rule is Rule.SCRATCH_ORDER and move.box not in playbook.SCRATCH_ORDER:
        part = Phrase.within("rule", "Write the box that pays most")
    else:
        part = WORDS[rule].title
    return in_own_words(rules, part)


def rule_sentence(rule: Rule, rules: Rules) -> str:
    return in_own_words(rules, WORDS[rule].sentence)


def promise(rules: Rules) -> str:
    average, perfect = playbook_figures().averages[rules.key], measured(rules, PERFECT).mean
    return tr(
        "Follow these rules and you average {average:.0f}. Perfect play averages {perfect:.0f}.",
        average=average,
        perfect=perfect,
    )


def learnt_legend(learnt: int) -> str:
    rules = len(Rule)
    return tr("● marks the rules that you have learnt: {learnt} of {rules}.", learnt=learnt, rules=rules)


def worth_words(rule: Rule) -> str:
    return tr("Worth {points:.1f} points a game.", points=playbook_figures().worths[rule])


def example(rule: Rule) -> Position:
    """Return the position that illustrates a rule of thumb.

    Each filled upper box holds three of its face, except that the rule about the bonus has four 6s.
    """
    words = WORDS[rule]
    filled = (
        set(PARLOR.boxes) - set(words.only_open.split()) if words.only_open else set(words.filled.split())
    )
    written = (PAR_COUNT * UPPER_FACE.get(box, 0) if box in filled else None for box in PARLOR.boxes)
    dice = tuple(map(int, words.dice))
    card = Card(tuple(written))
    if rule is Rule.WIN_BONUS:
        card = card.write(Box.SIXES, 24)
    return Position(card, dice, 0 if rule in playbook.WITH_NO_ROLL_LEFT else 1)


def example_move(rule: Rule) -> Choice:
    position = example(rule)
    return PLAYBOOK.choose(Sight(position.card).see(position.dice, position.rolls_left))[1]


def example_words(rule: Rule, rules: Rules) -> str:
    """Return the caption for a rule of thumb's example roll, which says which boxes are filled and what to
    do.
    """
    words, choice, position = WORDS[rule], example_move(rule), example(rule)
    rolls = tr("A roll left.") if position.rolls_left else tr("No roll left.")
    boxes = listed(rules.label(Box(box)) for box in (words.only_open or words.filled).split())
    card = (
        tr("Only open: {boxes}.", boxes=boxes)
        if words.only_open
        else tr("Filled: {boxes}.", boxes=boxes)
        if boxes
        else ""
    )
    if rule is Rule.WIN_BONUS:
        card = tr("Upper total: {upper_total}.", upper_total=position.card.upper_total)
    move = (
        tr("Write {box}.", box=rules.label(choice))
        if isinstance(choice, Box)
        else tr("Hold {dice}.", dice=spaced(choice))
    )
    return sentences(rolls, card, move)
