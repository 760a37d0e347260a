import sys
from argparse import Namespace
from collections.abc import Sequence

from pipparlor_core.play.household.statistics import Statistics
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_tui.cli.common import open_parlor, rules_of
from pipparlor_tui.cli.output import SOLVING, print_json, progress_bar, show, table_of
from pipparlor_tui.drawing.line_chart import line_chart
from pipparlor_tui.drawing.score_plot import score_plot
from pipparlor_tui.text import stats as stats_text
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.playbook import number_of, rule_title
from pipparlor_tui.text.skill import (
    WHAT_ACCURACY_IS,
    accuracy_note,
    accuracy_words,
    leaks_grid,
    learnt_words,
    no_accuracy_yet,
    rule_leaks_grid,
)

_CHART_WIDTH, _CHART_HEIGHT = 60, 8


def stats(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        found = parlor.statistics(None if options.rules is None else rules_of(options))
        with progress_bar(SOLVING) as report:
            given_away = found.given_away(report)
            found.learn_skill(report)
        if options.json:
            print_json(found.as_json(given_away))
        elif not found.has_games:
            show(stats_text.NO_GAMES)
        else:
            show(
                tr(
                    "Stars and scores on {card}. --rules chooses another card.",
                    card=card_name(found.rules),
                )
                if len(found.cards) > 1
                else "",
                _accuracy(found.past_games),
                _learnt(found) if found.rules.has_playbook else "",
                table_of(rule_leaks_grid(found.progress)) if found.progress.rule_leaks() else "",
                table_of(leaks_grid(found.progress)) if found.progress.leaks() else "",
                stats_text.headline(found),
                table_of(stats_text.bests_grid(found)),
                table_of(stats_text.rivals_grid(found, found.progress.stars()), stats_text.rivals_note(found))
                if found.totals.duels
                else "",
                table_of(stats_text.names_grid(found)) if found.names else "",
                *(_scores_chart(found, boosts) for boosts in (False, True)),
                _chart(tr("Points given away per game"), given_away if len(given_away) > 1 else []),
                table_of(stats_text.boxes_grid(found)),
                stats_text.BOXES_NOTE,
                table_of(stats_text.faces_grid(found)),
                stats_text.fairness(found),
            )


def _learnt(found: Statistics) -> str:
    rules = (
        f"{number_of(rule):2}. {rule_title(rule, found.rules)}" for rule in found.past_games.learnt_rules()
    )
    return "\n".join([learnt_words(found.past_games), *rules])


def _accuracy(past_games: PastGames) -> str:
    if accuracy := past_games.accuracy():
        return f"{accuracy_words(accuracy.percent)}. {accuracy_note(accuracy)}"
    return sentences(no_accuracy_yet(past_games), WHAT_ACCURACY_IS)


def _chart(title: str, values: Sequence[float]) -> str:
    in_dots = sys.stdout.encoding.lower().startswith("utf")
    lines = (
        line_chart(score_plot(values, "ink"), _CHART_WIDTH, _CHART_HEIGHT, "ink", in_dots=in_dots)
        if len(values) > 1
        else []
    )
    return "\n".join([title, *("".join(span.text for span in line) for line in lines)]) if values else ""


def _scores_chart(found: Statistics, boosts: bool) -> str:
    scores = [game.total for game in found.scored(boosts)]
    return _chart(stats_text.scores_heading(scores, boosts), scores)
