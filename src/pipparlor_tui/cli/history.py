"""The command that lists, shows, corrects and deletes finished games."""

from argparse import Namespace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.parsing import parse_fix
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.cli.common import confirm, open_parlor
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.plain.naming import ask_name_if_unnamed
from pipparlor_tui.text.challenge import code_line
from pipparlor_tui.text.language import sentences, tr, worded
from pipparlor_tui.text.stats import NO_GAMES, UNREADABLE, history_line


def history(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        stats, number = parlor.statistics(), options.number
        if number is not None:
            _act_on(parlor, stats, options)
        elif options.delete or options.fix:
            raise ParlorError("Give the game's number too, from pipparlor history.")
        elif not stats.history:
            print(worded(NO_GAMES))
        else:
            for number, game_id in enumerate(stats.history, 1):
                print(
                    f"{number}. "
                    f"{history_line(*found) if (found := stats.load(game_id)) else worded(UNREADABLE)}"
                )


def _act_on(parlor: Parlor, stats: Statistics, options: Namespace) -> None:
    if not 1 <= options.number <= len(stats.history):
        raise ParlorError(
            "There is no game {number}: the history has {count:,}.",
            number=options.number,
            count=len(stats.history),
        )
    if (finished := stats.load(stats.history[options.number - 1])) is None:
        raise ParlorError(UNREADABLE)
    record, game = finished
    if options.delete:
        parlor.tables.check_deletable(record)
        confirm(sentences(tr("Delete this game for good?"), f"{history_line(record, game)}."), options)
        parlor.tables.delete_finished(record)
        print(tr("Deleted."))
        return
    if options.fix:
        match = parlor.tables.reopen(record)
        match.correct(parse_fix(" ".join(options.fix), game))
        game = match.game
    print(f"{history_line(record, game)}\n{card_text(Scoreboard(game))}")
    if game.setup.has_code:
        ask_name_if_unnamed(parlor, parlor.tables.challenges.sender_name(record))
        print(code_line(parlor.tables.challenges.code(record, game)))
