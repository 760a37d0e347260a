from argparse import Namespace

from pipparlor_core.coach.analyst import Analyst, Chance
from pipparlor_core.coach.counsel import Counsel
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.parsing import parse_goal, parse_position, split_filled
from pipparlor_core.game.position import Boosts
from pipparlor_core.strategy.solver.table_file import TableKey
from pipparlor_tui.cli.common import advisor_for, rules_of
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text.advice import amount, chance_line, move_words
from pipparlor_tui.text.game import counted
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words

_SHOWN_ROLLS = 6


def advise(options: Namespace) -> None:
    filled, boosts = split_filled(",".join(options.filled)), Boosts(options.extra_roll, options.nudge)
    position = parse_position(" ".join(options.dice), options.rolls_left, filled, boosts)
    goal = parse_goal(options.target, [split_filled(card) for card in options.against])
    analyst = Analyst(advisor_for(TableKey(rules_of(options), bool(boosts))), position, goal)
    advice, reason = analyst.advice(), analyst.reason()
    why = reason_words(reason)
    if options.json:
        print_json(advice.as_json() | {"reason": why})
        return
    counsel = analyst.counsel()
    outlook = f"Best play from here averages a final {position.card.total + advice.to_come:.1f}."
    if goal and advice.goal:
        outlook += f" {chance_line(goal, Chance(advice.goal.chance, advice.goal.exact))}."
    headline = (
        f"{spaced(position.dice)}, {counted(position.rolls_left, 'roll')} left: {move_words(counsel.best)}."
    )
    show(f"{headline}\n{why}\n{ruling_words(reason.ruling)}", table_of(_moves_grid(counsel)), outlook)


def _moves_grid(counsel: Counsel) -> Grid:
    advice = counsel.advice
    ranked = [counsel.best, *counsel.alternatives()]
    rolls = [option for option in ranked if not option.box][:_SHOWN_ROLLS]
    rows = [
        (
            "*" if option == counsel.best else "",
            move_words(option),
            amount(advice.cost(option)),
            f"{option.to_come:.2f}",
            *([f"{counsel.chances[option]:.1%}"] if counsel.chances else []),
        )
        for option in ranked
        if option.box or option in rolls
    ]
    return Grid(("", "Move", ">Points lost", ">To come", *([">Chance"] if counsel.chances else [])), rows)
