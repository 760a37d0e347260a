"""The page's messages, which come from the game's own catalogues."""

from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.text.boxes import card_rules
from pipparlor_tui.text.challenge import TAP_TO_PLAY
from pipparlor_tui.text.language import tr, tr_in, worded

_PLACE_NAMES = (
    "bonus box code day days dice margin month name name_limit needed number points rolls score turn turns"
)
_PLACES = {place: f"{{{place}}}" for place in _PLACE_NAMES.split()}
"""Maps each placeholder's name to itself in braces, such as "{score}", for the page's script to fill."""


def needs_scripts() -> str:
    return tr("To play, open this page in an up-to-date browser, with JavaScript on.")


def rules() -> list[tuple[str, str]]:
    turn = tr(
        "Roll five dice up to three times, and tap dice to hold them between rolls. "
        "Then tap a box twice to write its points. Dice that don't fit the box write a 0."
    )
    card = tr(
        "The upper boxes are on the left, with their sum beside Bonus. The lower boxes are on the right. "
        "Small blue numbers are your friend's points."
    )
    return [
        (tr("The goal"), tr("Fill {turns} boxes, one a turn. The highest total wins.", turns=PARLOR.turns)),
        (tr("A turn"), turn),
        (tr("The card"), card),
        (tr("Daily"), tr("Everyone gets the same dice each day, and plays them once.")),
        *card_rules(PARLOR),
    ]


def messages() -> dict[str, str]:
    return _opening() | _table() | _result()


def _opening() -> dict[str, str]:
    return {
        "welcome": tr("Five dice and thirteen boxes. Everyone gets the same dice today."),
        "invitation": tr("{name} scored {score}. Can you beat that?", **_PLACES),
        "date": tr_in("date", "{day} {month}", **_PLACES),
        "months": tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"),
        "yourName": tr("Your name"),
        "start": tr_in("button", "Start"),
        "save": tr_in("button", "Save"),
        "language": tr("Language"),
        "rules": tr("Rules"),
        "close": tr("Close"),
        "rename": tr("Change your name"),
        "lastResult": tr("Show your last result"),
        "nameEmpty": tr("A name can't be empty."),
        "nameTooLong": tr("A name can have {name_limit} characters at most.", **_PLACES),
        "nameHasControl": tr("A name can't contain control characters."),
        "nameReserved": tr("That is what everybody without a name is called. Give one of your own."),
        "needsHttps": tr("This page needs an address that begins with https. Ask whoever sent you the link."),
        "notStored": tr("This browser won't save anything, so keep the page open until you have shared."),
        "storageNewer": tr("Your games were saved by a newer version of this page. Reload it to play."),
        "earlierGame": tr("Finish your game of {day}, and then play today's.", **_PLACES),
        "linkOtherDay": tr("That link is {name}'s game of {day}. Here is today's.", **_PLACES),
        "linkDamaged": tr("That link is damaged, but you can play today's Daily."),
        "linkNewer": tr("That link is from a newer version, but you can play today's Daily."),
        "linkOtherGame": tr("That link is for another kind of game, but you can play today's Daily."),
    }


def _table() -> dict[str, str]:
    return {
        "turn": tr("Turn {turn} of {turns}", **_PLACES),
        "total": tr("Total"),
        "bonus": tr("Bonus"),
        "roll": tr("Roll"),
        "rollsLeft": tr("Rolls left: {rolls}", **_PLACES),
        "hold": tr_in("under a die", "HOLD"),
        "die": tr("Die {number}", **_PLACES),
        "boxOffers": tr("{box}, would pay {points}", **_PLACES),
        "boxHolds": tr("{box}, filled with {points}", **_PLACES),
        "rollFirst": tr("Roll the dice. Each turn you fill one box."),
        "rollNext": tr("Roll for your next turn."),
        "holdOrWrite": tr("Tap dice to hold them and roll again, or tap a box to score."),
        "write": tr("Tap a box to score."),
        "tapAgain": tr("Tap it again to write {points} in {box}.", **_PLACES),
        "joker": tr("Joker, +{bonus}!", **_PLACES),
        "jokerBoxes": tr("Any open box takes it, and every lower box pays in full."),
        "friendsDice": tr(
            "Roll to begin. You get the same dice as {name}, whose points appear in blue.", **_PLACES
        ),
        "friendWrote": tr("{name} wrote {points} in {box}, with {dice}.", **_PLACES),
        "youNeed": tr("You need {needed} to beat {name}'s {score}.", **_PLACES),
        "youHaveBeaten": tr("You have beaten {name}'s {score}.", **_PLACES),
    }


def _result() -> dict[str, str]:
    return {
        "finalScore": tr("Final score"),
        "streak": tr("Streak {days}", **_PLACES),
        "youWin": tr("You beat {name} by {margin}!", **_PLACES),
        "tied": tr("You tied with {name}.", **_PLACES),
        "friendWins": tr("{name} wins by {margin}", **_PLACES),
        "messageTitle": tr("Pip Parlor Daily {day}", **_PLACES),
        "messageScore": tr("{name}: score {score}", **_PLACES),
        "tapToPlay": worded(TAP_TO_PLAY),
        "code": tr("Code: {code}", **_PLACES),
        "share": tr_in("button", "Share"),
        "shareHint": tr("Send it to your group's chat to join the league. New dice come tomorrow."),
        "pasteIt": tr("Copied. Paste it into your group's chat."),
        "copyByHand": tr("Copy the message below, and paste it into your group's chat."),
        "playToday": tr("Play today's Daily"),
    }
