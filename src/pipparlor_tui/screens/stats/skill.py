"""The page that says how well a person plays."""

from collections.abc import Iterable, Sequence
from heapq import nlargest

from textual.widget import Widget

from pipparlor_core.coach.skill import LEARNT_OVER, Leak, RuleLeak
from pipparlor_core.coach.themes import RULE_THEMES
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.training.card_progress import CardProgress
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.strategy.rivals.figures import PERFECT, measured, playbook_figures
from pipparlor_tui.drawing.line_chart import Curve, Marker, Plot
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, gap, left, width_of
from pipparlor_tui.text.language import sentences, shown_name, tr, tr_n
from pipparlor_tui.text.playbook import number_of, rule_title
from pipparlor_tui.text.skill import (
    WHAT_ACCURACY_IS,
    accuracy_figure,
    accuracy_note,
    accuracy_words,
    learnt_words,
    no_accuracy_yet,
    theme_words,
)
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_MOST_MARKED = 8
_MARGIN = 4
"""The percentage points by which the accuracy scale extends below its lowest figure and above 100."""


class AccuracyScale(Artwork[float]):
    """Draws a scale on which the person's accuracy is marked, with the rivals' accuracies below it for
    comparison.
    """

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        perfect = measured(PARLOR, PERFECT).mean
        marks = {
            100 * measured(PARLOR, Computer(Rival.NOVA, level)).mean / perfect: tr(
                "Rival: {level}", level=level.label
            )
            for level in Level
        }
        low, high = min(*marks, self.view) - _MARGIN, 100 + _MARGIN

        def column(percent: float) -> int:
            return round((percent - low) / (high - low) * (width - 1))

        def labels(texts: Iterable[tuple[float, Span]]) -> Spans:
            line: Spans = []
            for percent, span in texts:
                start = min(width - len(span.text), column(percent) - len(span.text) // 2)
                line += [gap(max(bool(line), start - width_of(line))), span]
            return line

        ticks, own = set(map(column, marks)), column(self.view)
        return [
            labels([(self.view, Span(shown_name(DEFAULT_NAME), bold("blue")))]),
            [
                Span("●", bold("blue")) if x == own else Span("┬" if x in ticks else "─", "pencil")
                for x in range(width)
            ],
            labels((percent, Span(name, "pencil")) for percent, name in marks.items()),
            labels((percent, Span(accuracy_figure(round(percent)), "pencil")) for percent in marks),
        ]


class LeakList(PaperList[Leak | RuleLeak]):
    BINDINGS = [bind("enter space", "select", "Train it")]

    def __init__(self, leaks: Sequence[Leak | RuleLeak], rules: Rules) -> None:
        super().__init__(leaks)
        self._rules = rules

    def row(self, item: Leak | RuleLeak, width: int) -> Spans:
        name, about = (
            theme_words(item.theme, self._rules)
            if isinstance(item, Leak)
            else (tr("Rule {number}", number=number_of(item.rule)), rule_title(item.rule, self._rules))
        )
        return [
            Span(left(name, 12), bold("ink")),
            Span(left(about, 35), "pencil"),
            Span(tr("{points:4.1f} points a game", points=item.points), "red"),
        ]


def skill_page(past_games: PastGames, rules: Rules) -> Iterable[Widget]:
    if not past_games.knows_skill:
        yield Prose(tr("Looking through your games: {percent}%", percent=past_games.percent or 0), "empty")
        return
    progress = past_games.on(rules)
    if accuracy := past_games.accuracy():
        yield Prose(accuracy_words(accuracy.percent), "strong blue")
        yield Prose(accuracy_note(accuracy), "aside")
        yield AccuracyScale(accuracy.percent).add_class("airy")
        yield from _trend(accuracy.trend)
    else:
        yield Prose(no_accuracy_yet(past_games), "strong")
        yield Prose(WHAT_ACCURACY_IS, "aside")
    if not rules.has_playbook:
        if themes := progress.leaks()[:3]:
            yield from (
                Prose(tr("These cost you most: open one to train it."), "heading apart"),
                LeakList(themes, rules),
            )
    elif leaks := _costliest(progress):
        yield Prose(
            sentences(learnt_words(past_games), tr("These cost you most: open one to train it.")),
            "heading apart",
        )
        yield LeakList(leaks, rules)
        yield Prose(
            tr(
                "A rule is learnt when you break it once at most in {learnt_over} unaided moves.",
                learnt_over=LEARNT_OVER,
            ),
            "aside",
        )
    else:
        worths = playbook_figures().worths
        yield Prose(
            sentences(learnt_words(past_games), tr("These are worth most: open one to train it.")),
            "heading apart",
        )
        yield LeakList(
            [RuleLeak(rule, worths[rule]) for rule in nlargest(3, worths, key=worths.__getitem__)], rules
        )


def _costliest(progress: CardProgress) -> list[Leak | RuleLeak]:
    """Return the person's costliest habits: the three rules of thumb whose breaking lost most points.

    No rule covers the endgame or the use of the extra roll and nudge, so the costlier of those two topics is
    added if it costs as much as the third rule.
    """
    rules = progress.rule_leaks()[:3]
    least = rules[-1].points if len(rules) == 3 else 0
    themes = [
        leak for leak in progress.leaks() if leak.theme not in RULE_THEMES.values() and leak.points >= least
    ]
    return sorted([*rules, *themes[:1]], key=lambda leak: -leak.points)


def _trend(trend: list[float]) -> Iterable[Widget]:
    if len(trend) == 1:
        return
    curve = Curve(list(enumerate(trend, 1 - len(trend))), "blue")
    title = tr(
        "Trend: from {first} to {last}", first=accuracy_figure(trend[0]), last=accuracy_figure(trend[-1])
    )
    yield Prose(title, "heading airy")
    ticks = [(1 - len(trend), tr_n("{count} game ago", "{count} games ago", len(trend) - 1)), (0, tr("now"))]
    marked = curve.points[-1:] if len(trend) > _MOST_MARKED else curve.points
    yield LineChart(Plot([curve], ticks, [Marker(at, "●", curve.colour) for at in marked]))
