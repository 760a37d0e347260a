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
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.strategy.rivals.figures import PERFECT, measured, playbook_figures
from pipparlor_tui.drawing.line_chart import Curve, Marker, Plot
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, gap, left, width_of
from pipparlor_tui.screens.stats.scores import KINDS
from pipparlor_tui.text.language import listed, sentences, shown_name, tr, tr_n, worded
from pipparlor_tui.text.playbook import number_of, rule_title
from pipparlor_tui.text.skill import learnt_words, no_skill_yet, skill_note, skill_words, theme_words
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_MOST_MARKED = 8
_MARGIN = 22
"""Points of the scale beyond its outermost marks."""


class SkillScale(Artwork[tuple[Rules, dict[bool, Skill]]]):
    """The person, above the scores that the rivals and perfect play average."""

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        rules, skills = self.view
        levels = (Level.EASY, Level.NORMAL) if rules.is_built_in else ()
        marks = {worded(level.label): measured(rules, Computer(Rival.NOVA, level)).mean for level in levels}
        marks |= {tr("Perfect"): measured(rules, PERFECT).mean} if rules.is_built_in else {}
        marks |= {
            tr("Perfect+boosts") if boosts else tr("Perfect"): skill.perfect
            for boosts, skill in skills.items()
        }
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

        own = {False: shown_name(DEFAULT_NAME), True: tr("You+boosts")}
        ticks = {column(figure) for figure in marks.values()}
        return [
            labels(
                (skill.figure, Span(f" {own[boosts]} {skill.figure:.0f} ", bold(KINDS[boosts])))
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
            theme_words(item.theme)
            if isinstance(item, Leak)
            else (tr("Rule {number}", number=number_of(item.rule)), rule_title(item.rule))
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
            yield Prose(tr("The scale has the rivals' averages, and perfect play's."), "aside")
            yield SkillScale((rules, early)).add_class("apart")
    if not rules.has_playbook:
        if themes := progress.leaks()[:3]:
            yield from (
                Prose(tr("These cost you most: open one to train it."), "heading apart"),
                LeakList(themes),
            )
    elif leaks := _costliest(progress):
        yield Prose(
            sentences(learnt_words(past_games), tr("These cost you most: open one to train it.")),
            "heading apart",
        )
        yield LeakList(leaks)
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
        return
    curves = [
        Curve(list(enumerate(skill.trend, 1 - len(skill.trend))), KINDS[boosts])
        for boosts, skill in skills.items()
    ]
    kinds = {False: tr("no boosts"), True: tr("with boosts")} if len(skills) > 1 else {}
    changes = (
        f"{round(skill.figure - skill.trend[0]):+} {kinds.get(boosts, '')}".strip()
        for boosts, skill in skills.items()
    )
    yield Prose(tr("Trend: {changes}", changes=listed(changes)), "heading airy")
    ticks = [(1 - most, tr_n("{count} game ago", "{count} games ago", most - 1)), (0, tr("now"))]
    marked = 1 if most > _MOST_MARKED else most
    chart = LineChart(
        Plot(curves, ticks, [Marker(at, "●", each.colour) for each in curves for at in each.points[-marked:]])
    )
    yield chart.set_class(len(skills) > 1, "spare")
