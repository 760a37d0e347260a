from argparse import Namespace

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.situation import Chance, Situation
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.parsing import parse_goal, parse_position, split_filled
from pipparlor_core.game.position import Boosts
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_tui.cli.common import rules_of, solution_for
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text.advice import amount, chance_line, in_percent, move_words
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import number, tr, tr_n
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words

_SHOWN_ROLLS = 6


def advise(options: Namespace) -> None:
    filled, boosts = split_filled(",".join(options.filled)), Boosts(options.extra_roll, options.nudge)
    rules = rules_of(options)
    position = parse_position(rules, " ".join(options.dice), options.rolls_left, filled, boosts)
    goal = parse_goal(rules, options.target, [split_filled(card) for card in options.against])
    situation = Situation(solution_for(SolutionKey(rules, bool(boosts))), position, goal)
    advice, reason = situation.advice(), situation.reason()
    why = reason_words(reason)
    if options.json:
        print_json(advice.as_json() | {"reason": why})
        return
    ranking = situation.ranking()
    outlook = tr(
        "Best play from here averages a final {score:.1f}.", score=position.card.total + advice.to_come
    )
    if goal and advice.goal:
        outlook += f" {chance_line(goal, Chance(advice.goal.chance, advice.goal.exact))}."
    headline = tr_n(
        "{dice}, {count} roll left: {move}.",
        "{dice}, {count} rolls left: {move}.",
        position.rolls_left,
        dice=spaced(position.dice),
        move=move_words(ranking.best),
    )
    show(f"{headline}\n{why}\n{ruling_words(reason)}".strip(), table_of(_moves_grid(ranking)), outlook)


def _moves_grid(ranking: MoveRanking) -> Grid:
    advice = ranking.advice
    ranked = [ranking.best, *ranking.alternatives()]
    rolls = [option for option in ranked if not option.box][:_SHOWN_ROLLS]
    rows = [
        (
            "*" if option == ranking.best else "",
            move_words(option),
            amount(advice.cost(option)),
            number(option.to_come, ".2f"),
            *([in_percent(ranking.chances[option], 1)] if ranking.chances else []),
        )
        for option in ranked
        if option.box or option in rolls
    ]
    return Grid(
        (
            "",
            tr("Move"),
            ">" + tr("Points lost"),
            ">" + tr("To come"),
            *([">" + tr("Chance")] if ranking.chances else []),
        ),
        rows,
    )
