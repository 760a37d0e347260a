"""Helpers that several commands use, for opening the player's files and reading common options."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.parsing import Choice, parse_choice
from pipparlor_core.game.rules import PARLOR, Rules, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.cards import Cards
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from pipparlor_tui.cli.output import SOLVING, progress_bar
from pipparlor_tui.plain.naming import ask_name_if_unnamed
from pipparlor_tui.plain.terminal import say, show_notices, typed_lines
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.language_choice import follow_setting

if TYPE_CHECKING:
    from pipparlor_core.strategy.playbook.rules import PlaybookRule
    from pipparlor_core.strategy.solver.solution import Solution


@contextmanager
def open_parlor(options: Namespace, *, for_menu: bool = False) -> Iterator[Parlor]:
    """Open the player's files for a command.

    With `for_menu`, locking them is left until the menu is drawn, to keep the launch short.
    """
    parlor = Parlor(player=options.player)
    follow_setting(parlor.settings.language)
    try:
        if not for_menu:
            parlor.household.keep_open()
        with progress_bar(tr("Counting your games")) as report:
            parlor.profile.count_games(report)
        if not for_menu:
            parlor.unfinished.settle_ended()
        yield parlor
    finally:
        parlor.close()
        show_notices(parlor)


def choice(label: str, typed: str | None, default: Choice) -> Choice:
    try:
        return default if typed is None else parse_choice(type(default), typed)
    except ParlorError as error:
        raise ParlorError("{option}: {error}", option=label, error=error) from None


def name_of(options: Namespace, parlor: Parlor) -> str:
    return parlor.settings.name if options.name is None else str(options.name)


def name_for_friends(options: Namespace, parlor: Parlor) -> str:
    """Return the name to show to friends.

    Someone who is still called "You" is asked for one, if there is a terminal.
    """
    if options.name is None:
        ask_name_if_unnamed(parlor, parlor.settings.name)
    return name_of(options, parlor)


def rules_of(options: Namespace, default: Rules = PARLOR) -> Rules:
    try:
        return default if options.rules is None else Cards(Folders.of_user().cards).find(options.rules)
    except ParlorError as error:
        raise ParlorError("{option}: {error}", option="--rules", error=error) from None


def computer_of(options: Namespace, default: Computer) -> Computer:
    return Computer(
        choice("rival", options.rival, default.rival), choice("--level", options.level, default.level)
    )


def solution_for(key: SolutionKey) -> "Solution":
    with progress_bar(SOLVING) as report:
        return Solutions(Folders.of_user().cache).wait(key, report)


def confirm(question: str, options: Namespace) -> None:
    if not (options.yes or answers_yes(sentences(question, tr("Type yes to go on.")))):
        raise ParlorError("Nothing was changed. Answer yes, or give --yes.")


def answers_yes(question: str) -> bool:
    say(question)
    return next(typed_lines(), "").strip().lower() in (
        "y",
        "yes",
        "j",
        "ja",
        "o",
        "oui",
        "s",
        "sim",
        "si",
        "sí",
    )


def check_playbook(rules: Rules) -> None:
    if not rules.has_playbook:
        cards = ", ".join(each for each in built_in() if each.has_playbook)
        raise ParlorError(
            "{card} has no playbook. It is for these cards: {cards}.", card=card_name(rules), cards=cards
        )


def playbook_rule(typed: str) -> "PlaybookRule":
    """Return the playbook rule that has this number or id."""
    from pipparlor_core.strategy.playbook.rules import PlaybookRule

    by_number = {str(number): rule for number, rule in enumerate(PlaybookRule, 1)}
    return by_number.get(typed.strip()) or choice("--rule", typed, PlaybookRule.FIVE_ALIKE)
