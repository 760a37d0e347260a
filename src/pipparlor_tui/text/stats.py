"""Statistics, in words and tables."""

from pipparlor_core.career.friends import NameRecord
from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.stars import Stars
from pipparlor_core.career.totals import Totals
from pipparlor_core.game.dice import FACES
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import MODES
from pipparlor_core.game.record import Record
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_tui.text.advice import in_percent
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.dates import numeric_date
from pipparlor_tui.text.game import coins_words, duel_words, games_count, mode_title, outcome, versus
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import number, sentences, shown_name, tr, worded
from pipparlor_tui.text.stars import star_signs

NO_GAMES = Phrase("No finished games yet. Play one, and your bests, charts and history will gather here.")
NO_FRIENDS = Phrase("Play Friends, Online or a challenge, and each name's record will gather here.")
UNREADABLE = Phrase("This game's file can't be read.")
BOXES_NOTE = Phrase("Perfect play is without boosts. Games among friends are left out.")


def name_heads() -> tuple[str, ...]:
    figures = tr("Friends games"), tr("Wins"), tr("Average"), tr("Best"), tr("You against them")
    return tr("Name"), *(f">{each}" for each in figures)


def games_words(totals: Totals) -> str:
    games = games_count(totals.games)
    return (
        tr("{games} and {practice:,} for practice", games=games, practice=totals.practice_games)
        if totals.practice_games
        else games
    )


def headline(stats: Statistics) -> str:
    streaks = tr("Daily streak {days}, longest {longest}.", days=stats.streak, longest=stats.longest_streak)
    return f"{games_words(stats.totals)}. {coins_words(stats.coins)}. {streaks}"


def bests_grid(stats: Statistics) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            worded(tally.mode.label),
            card_name(tally.rules),
            tr("with") if tally.boosts else tr("without"),
            number(tally.games, ","),
            number(tally.average, ".1f"),
            tr("(hints) {best}", best=tally.best) if tally.best_had_hints else str(tally.best),
        )
        for tally in stats.totals.tallies
        if MODES[tally.mode].one_person
    ]
    return Grid(
        (tr("Mode"), tr("Card"), tr("Boosts"), ">" + tr("Games"), ">" + tr("Average"), ">" + tr("Best")), rows
    )


def names_grid(stats: Statistics) -> Grid:
    return Grid(name_heads(), list(map(name_cells, stats.names)))


def name_cells(record: NameRecord) -> tuple[str, ...]:
    name, sat, against = record
    games = (number(sat.games, ","), number(sat.wins, ",")) if sat else ("-", "-")
    scores = (number(sat.average or 0, ".1f"), str(sat.best)) if sat and sat.scores else ("-", "-")
    return shown_name(name), *games, *scores, duel_words(against) or "-"


def rivals_grid(stats: Statistics, stars: Stars | None) -> Grid:
    def cell(computer: Computer) -> str:
        records = duel_words(*(stats.totals.duels_with(computer, boosts) for boosts in (True, False)))
        if not stats.rules.is_built_in:
            return records
        return f"{star_signs(stars[computer]) if stars else '···'} {records}".rstrip()

    rows = [(rival.title(), *(cell(Computer(rival, level)) for level in Level)) for rival in Rival]
    return Grid((tr("Rival"), *(worded(level.label) for level in Level)), rows)


def rivals_note(stats: Statistics) -> str:
    online = stats.totals.duels_with(None, boosts=False)
    return sentences(
        tr("Each rival has three stars to win at each level.") if stats.rules.is_built_in else "",
        tr("Online: {record}.", record=duel_words(online)) if online else "",
    )


def boxes_grid(stats: Statistics) -> Grid:
    """Return the table of each box's averages. A column that would have no figures is left out."""
    heads = tr("You, with boosts"), tr("You, without"), tr("Perfect play")
    averages = stats.box_averages(True), stats.box_averages(False), stats.perfect_boxes
    columns = {f">{head}": column for head, column in zip(heads, averages, strict=True) if column}
    rows = [
        (worded(stats.rules.label(box)), *(number(column[box], ".1f") for column in columns.values()))
        for box in stats.rules.boxes
    ]
    return Grid((tr("Box"), *columns), rows)


def faces_grid(stats: Statistics) -> Grid:
    faces = stats.totals.faces
    rows: list[tuple[str, ...]] = [
        (tr("Rolled"), *(number(count, ",") for count in faces)),
        (tr("Share"), *(in_percent(count / max(1, sum(faces)), 1) for count in faces)),
    ]
    return Grid((tr("Face"), *(f">{face}" for face in FACES)), rows)


def fairness(stats: Statistics) -> str:
    faces = stats.totals.faces
    if not (total := sum(faces)):
        return tr("No dice counted yet: practice games are left out.")
    if stats.dice_look_fair:
        return tr(
            "{total:,} dice rolled. Each face should near 16.7%, and yours are within what fair dice do.",
            total=total,
        )
    return tr(
        "{total:,} dice rolled. "
        "Each face should near 16.7%, and yours are as uneven as fair dice get 1 time in 20.",
        total=total,
    )


def scores_heading(scores: list[int], boosts: bool) -> str:
    games, average = games_count(len(scores)), round(sum(scores) / max(1, len(scores)))
    return (
        tr("Boosts: {games}, average {average}", games=games, average=average)
        if boosts
        else tr("No boosts: {games}, average {average}", games=games, average=average)
    )


def history_line(record: Record, game: Game) -> str:
    score, title = record.own_card(game).total, mode_title(record.setup)
    return f"{numeric_date(record.day)}  {title:33}{score:5}  {outcome(record, game)}".rstrip()


def summary_title(game: GameSummary) -> str:
    return versus(game.computer) if game.computer else worded(game.mode.label)
