from argparse import Namespace

from pipparlor_core.game.dice import spaced
from pipparlor_core.game.parsing import parse_position, split_filled
from pipparlor_core.game.position import Boosts
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.cli.common import advisor_for, rules_of
from pipparlor_tui.cli.output import print_json, rich_table, show
from pipparlor_tui.text.advice import amount, move_words, odds_words
from pipparlor_tui.text.game import counted

_SHOWN_ROLLS = 6


def advise(options: Namespace) -> None:
    filled, boosts = split_filled(",".join(options.filled)), Boosts(options.extra_roll, options.nudge)
    position = parse_position(" ".join(options.dice), options.rolls_left, filled, boosts)
    advisor = advisor_for(TableKey(rules_of(options), bool(boosts)))
    advice = advisor.advise(position)
    if options.json:
        print_json(advice.as_json())
        return
    ranked = list(advice.ranked())
    rolls = [option for option in ranked if not option.box][:_SHOWN_ROLLS]
    moves = rich_table("", "Move", ">Costs", ">To come", "Odds" if rolls else "")
    for option in ranked:
        if option.box or option in rolls:
            best = option is advice.best
            cells = (
                move_words(option),
                "best" if best else amount(advice.cost(option)),
                f"{option.to_come:.2f}",
            )
            odds = odds_words(advisor, position, option)
            moves.add_row("*" if best else "", *cells, odds, style="bold green" if best else None)
    show(
        f"{spaced(position.dice)}, {counted(position.rolls_left, 'roll')} left: {move_words(advice.best)}.",
        moves,
        f"Best play from here averages a final {position.card.total + advice.to_come:.1f}.",
    )
