"""The page that says how well a person plays."""

from collections.abc import Iterable
from heapq import nlargest

from textual.widget import Widget

from pipparlor_core.coach.skill import LEARNT_OVER, Leak, RuleLeak, Skill
from pipparlor_core.coach.themes import RULE_THEMES
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.training.card_progress import CardProgress
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.strategy.rivals.figures import PERFECT, measured, playbook_figures
from pipparlor_tui.drawing.line_chart import Curve, Marker, Plot
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, gap, left, width_of
from pipparlor_tui.screens.stats.scores import KINDS
from pipparlor_tui.text.game import counted
from pipparlor_tui.text.playbook import WORDS, number_of
from pipparlor_tui.text.skill import THEME_WORDS, learnt_words, no_skill_yet, skill_note, skill_words
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_MOST_MARKED = 8
_NAMES = {False: "without boosts", True: "with boosts"}
_SCALE = "It will stand on this scale, among the rivals' averages."
_SO_FAR = "Here is where your games so far would put you."
_MARKS = {
    "Easy rival": Computer(Rival.NOVA, Level.EASY),
    "Normal rival": Computer(Rival.NOVA, Level.NORMAL),
    "Perfect": PERFECT,
}
_MARGIN = 22
"""Points of the scale beyond its outermost marks."""


class SkillScale(Artwork[tuple[Rules, dict[bool, Skill]]]):
    """The person, above the scores that the rivals and perfect play average."""

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        rules, skills = self.view
        marks = {
            name: measured(rules, computer).mean for name, computer in _MARKS.items() if rules.is_built_in
        }
        marks |= {f"Perfect{'+boosts' * boosts}": skill.perfect for boosts, skill in skills.items()}
        figures = [*marks.values(), *(skill.figure for skill in skills.values())]
        low, high = min(figures) - _MARGIN, max(figures) + _MARGIN

        def column(figure: float) -> int:
            return round((figure - low) / (high - low) * (width - 1))

        def labels(texts: Iterable[tuple[float, Span]]) -> Spans:
            line: Spans = []
            for figure, span in sorted(texts):
                start = min(width - len(span.text), column(figure) - len(span.text) // 2)
                line += [gap(max(bool(line), start - width_of(line))), span]
            return line

        normal = marks.get("Normal rival")
        is_crowded = normal and column(marks["Perfect"]) - column(normal) <= len("Normal rival")
        if is_crowded:
            marks = {name.removesuffix(" rival"): figure for name, figure in marks.items()}
        ticks = {column(figure) for figure in marks.values()}
        return [
            labels(
                (skill.figure, Span(f" You{'+boosts' * boosts} {skill.figure:.0f} ", bold(KINDS[boosts])))
                for boosts, skill in skills.items()
            ),
            self._rule(
                width, ticks, {column(skill.figure): KINDS[boosts] for boosts, skill in skills.items()}
            ),
            labels((figure, Span(name, "pencil")) for name, figure in marks.items()),
            labels((figure, Span(f"{figure:.0f}", "pencil")) for figure in marks.values()),
        ]

    def _rule(self, width: int, ticks: set[int], dots: dict[int, Role]) -> Spans:
        return [
            Span("●", bold(dots[x])) if x in dots else Span("┬" if x in ticks else "─", "pencil")
            for x in range(width)
        ]


class LeakList(PaperList[Leak | RuleLeak]):
    BINDINGS = [bind("enter space", "select", "Train it")]

    def row(self, item: Leak | RuleLeak, width: int) -> Spans:
        name, about = (
            THEME_WORDS[item.theme]
            if isinstance(item, Leak)
            else (f"Rule {number_of(item.rule)}", WORDS[item.rule].title)
        )
        return [
            Span(left(name, 12), bold("ink")),
            Span(left(about, 35), "pencil"),
            Span(f"{item.points:5.1f} points a game", "red"),
        ]


def skill_page(past_games: PastGames, rules: Rules) -> Iterable[Widget]:
    if not past_games.knows_skill:
        yield Prose(f"Looking through your games: {past_games.percent or 0}%", "empty")
        return
    progress = past_games.on(rules)
    skills = {boosts: skill for boosts in KINDS if (skill := progress.skill(boosts))}
    for boosts, skill in skills.items():
        yield Prose(skill_words(skill, boosts), f"strong {KINDS[boosts]}")
        yield Prose(skill_note(skill), "aside")
    if skills:
        yield SkillScale((rules, skills)).add_class("airy")
        yield from _trend(skills)
    else:
        yield Prose(no_skill_yet(progress), "strong")
        if (early := progress.early_skill()) or rules.is_built_in:
            yield Prose(_SO_FAR if early else _SCALE, "aside")
            yield SkillScale((rules, early)).add_class("apart")
    if not rules.has_playbook:
        if themes := progress.leaks()[:3]:
            yield from (
                Prose("These cost you most: open one to train it.", "heading apart"),
                LeakList(themes),
            )
    elif leaks := _costliest(progress):
        yield Prose(
            f"{learnt_words(past_games)}. These cost you most: open one to train it.", "heading apart"
        )
        yield LeakList(leaks)
        yield Prose(
            f"A rule is learnt when you break it once at most in {LEARNT_OVER} unaided moves.", "aside"
        )
    else:
        worths = playbook_figures().worths
        yield Prose(
            f"{learnt_words(past_games)}. These are worth most: open one to train it.", "heading apart"
        )
        yield LeakList([RuleLeak(rule, worths[rule]) for rule in nlargest(3, worths, key=worths.__getitem__)])


def _costliest(progress: CardProgress) -> list[Leak | RuleLeak]:
    """Three rules, and the costlier of the two themes that have no rule, if it costs as much."""
    rules = progress.rule_leaks()[:3]
    least = rules[-1].points if len(rules) == 3 else 0
    themes = [
        leak for leak in progress.leaks() if leak.theme not in RULE_THEMES.values() and leak.points >= least
    ]
    return sorted([*rules, *themes[:1]], key=lambda leak: -leak.points)


def _trend(skills: dict[bool, Skill]) -> Iterable[Widget]:
    if (most := max(len(skill.trend) for skill in skills.values())) == 1:
        yield Prose("After one more game, a chart here shows whether you are improving.", "aside apart")
        return
    curves = [
        Curve(list(enumerate(skill.trend, 1 - len(skill.trend))), KINDS[boosts])
        for boosts, skill in skills.items()
    ]
    changes = (
        f"{round(skill.figure - skill.trend[0]):+}{f' {_NAMES[boosts]}' * (len(skills) > 1)}"
        for boosts, skill in skills.items()
    )
    yield Prose(f"Trend: {', '.join(changes)}", "heading airy")
    ticks = [(1 - most, f"{counted(most - 1, 'game')} ago"), (0, "now")]
    marked = 1 if most > _MOST_MARKED else most
    chart = LineChart(
        Plot(curves, ticks, [Marker(at, "●", each.colour) for each in curves for at in each.points[-marked:]])
    )
    yield chart.set_class(len(skills) > 1, "spare")
