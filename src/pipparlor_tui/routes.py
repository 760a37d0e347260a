"""The places that a screen or a command can ask the app to go to."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.table.match import Match

if TYPE_CHECKING:
    from pipparlor_core.career.crowns import Recap
    from pipparlor_core.play.household.card_shelf import CardDraft
    from pipparlor_core.play.household.chats import TakenChat
    from pipparlor_core.play.household.household import Person
    from pipparlor_core.play.household.statistics import Statistics
    from pipparlor_core.play.training.attempt import Attempt
    from pipparlor_core.play.training.game_review import GameReview
    from pipparlor_core.play.training.puzzle_round import PuzzleRound
    from pipparlor_core.store.cards import Listed


class Play(NamedTuple):
    """A request to open a match's game screen, or its results once it is over."""

    match: Match


class Correct(NamedTuple):
    match: Match


class Share(NamedTuple):
    """A request to open the screen that copies a message for a chat.

    `message` is polled until it returns the text.
    """

    message: Callable[[], str | None]


class SetUp(NamedTuple):
    mode: Mode


class Join(NamedTuple):
    """The route to the Online set-up screen, with a friend's invite link filled in."""

    link: str


class Review(NamedTuple):
    review: "GameReview"


class Replay(NamedTuple):
    review: "GameReview"
    seat: int
    decision: int


class Try(NamedTuple):
    """The route to the screen on which a move from a review is tried again."""

    attempt: "Attempt"


class Train(NamedTuple):
    """A request to open a training round's next puzzle, or its summary once the round is over."""

    round: "PuzzleRound"


class Name(NamedTuple):
    """The form that names a new person, or renames one."""

    person: "Person | None"


class Week(NamedTuple):
    """The route to the league's table for a week, open at this day."""

    day: date
    is_being_gathered: bool = False
    """Whether the screen beneath has just started to gather the league, so that this one needn't start
    again.
    """


class Season(NamedTuple):
    """The route to the league's table for the season that includes this day."""

    day: date


class Crowns(NamedTuple):
    recap: "Recap"


class Visit(NamedTuple):
    """A request to open another screen and keep the present one, so that Esc eventually leads back to it."""

    route: Play | Train | Week


class Help(NamedTuple):
    rules: Rules


class CardList(NamedTuple):
    """A request to open the list of scorecards, with one of them highlighted."""

    chosen: "Listed"
    only_built_in: bool
    choose: Callable[["Listed"], None]


class EditCard(NamedTuple):
    """The route to the editor for a scorecard that the family made."""

    draft: "CardDraft"


class EditCardPart(NamedTuple):
    """A request to open the form that edits one box of a family's own scorecard, or its rules if `box` is
    None.
    """

    draft: "CardDraft"
    box: Box | None


class Pasted(NamedTuple):
    """A request to open whichever screen should follow a pasted chat.

    That may ask for a new friend's league group, offer games to play, or show the league's week.
    """

    taken_chat: "TakenChat"


class Friend(NamedTuple):
    """A request to open the screen with the person's results against one friend."""

    name: str
    stats: "Statistics"


Route = (
    Play
    | Correct
    | Share
    | SetUp
    | Join
    | Review
    | Replay
    | Try
    | Train
    | Name
    | Help
    | CardList
    | EditCard
    | EditCardPart
    | Week
    | Season
    | Crowns
    | Pasted
    | Friend
    | Visit
    | Literal[
        "lesson",
        "people",
        "export import",
        "calendar",
        "groups",
        "members",
        "unfinished",
        "stats",
        "looks",
        "settings",
        "language",
        "find match",
        "waiting",
        "handover",
    ]
)


def returns(route: Route) -> bool:
    """Return whether this screen opens on top of the present one, so that Esc returns to it.

    Others replace it.
    """
    kinds = Correct | Share | Review | Replay | Try | Name | Help | Friend | Visit | Season | Crowns
    return isinstance(route, kinds | CardList | EditCard | EditCardPart) or route in ("groups", "members")
