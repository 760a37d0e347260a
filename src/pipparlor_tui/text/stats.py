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
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_tui.text.game import counted, duel_words, mode_title, outcome
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.stars import star_signs

NO_GAMES = "No finished games yet. Play one, and your bests, charts and history will gather here."
NO_FRIENDS = "Play Friends, Online or a challenge, and each name's record will gather here."
NAME_HEADS = ("Name", ">Friends games", ">Wins", ">Average", ">Best", ">You against them")
UNREADABLE = "This game's file can't be read."
BOXES_NOTE = "Perfect play is without boosts. Games among friends are left out."


def games_words(totals: Totals) -> str:
    practice = f" and {totals.practice_games:,} for practice" if totals.practice_games else ""
    return counted(totals.games, "game") + practice


def headline(stats: Statistics) -> str:
    return (
        f"{games_words(stats.totals)}. "
        f"{counted(stats.coins, 'coin')}. Daily streak {stats.streak}, longest {stats.longest_streak}."
    )


def bests_grid(stats: Statistics) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            tally.mode.title(),
            tally.rules.name,
            "with" if tally.boosts else "without",
            f"{tally.games:,}",
            f"{tally.average:.1f}",
            f"{'(hints) ' if tally.best_had_hints else ''}{tally.best}",
        )
        for tally in stats.totals.tallies
        if MODES[tally.mode].one_person
    ]
    return Grid(("Mode", "Card", "Boosts", ">Games", ">Average", ">Best"), rows)


def names_grid(stats: Statistics) -> Grid:
    return Grid(NAME_HEADS, list(map(name_cells, stats.names)))


def name_cells(record: NameRecord) -> tuple[str, ...]:
    name, sat, against = record
    figures = (f"{sat.games:,}", f"{sat.wins:,}", f"{sat.average:.1f}", str(sat.best)) if sat else ("-",) * 4
    return name, *figures, duel_words(against)


def rivals_grid(stats: Statistics, stars: Stars | None) -> Grid:
    def cell(computer: Computer) -> str:
        records = " / ".join(
            duel_words(stats.totals.duels_with(computer, boosts)) for boosts in (True, False)
        )
        return f"{star_signs(stars[computer]) if stars else '···'} {records}"

    rows = [(rival.title(), *(cell(Computer(rival, level)) for level in Level)) for rival in Rival]
    return Grid(("Rival", *(level.title() for level in Level)), rows)


def rivals_note(stats: Statistics) -> str:
    online = stats.totals.duels_with(None, boosts=False)
    return "Stars, then won-lost with boosts / without." + (
        f" Online: {duel_words(online)}." if online else ""
    )


def boxes_grid(stats: Statistics) -> Grid:
    columns = (stats.box_averages(True), stats.box_averages(False), stats.perfect_boxes)
    rows = [
        (box.label, *(f"{column[box]:.1f}" if column else "-" for column in columns))
        for box in stats.rules.boxes
    ]
    return Grid(("Box", ">You, with boosts", ">You, without", ">Perfect play"), rows)


def faces_grid(stats: Statistics) -> Grid:
    faces = stats.totals.faces
    rows: list[tuple[str, ...]] = [
        ("Rolled", *(f"{count:,}" for count in faces)),
        ("Share", *(f"{count / max(1, sum(faces)):.1%}" for count in faces)),
    ]
    return Grid(("Face", *(f">{face}" for face in FACES)), rows)


def fairness(stats: Statistics) -> str:
    faces = stats.totals.faces
    if not (total := sum(faces)):
        return "No dice counted yet: practice games are left out."
    usual = "within what fair dice do" if stats.dice_look_fair else "as uneven as fair dice get 1 time in 20"
    return f"{total:,} dice rolled. Each face should near 16.7%, and yours are {usual}."


def scores_heading(scores: list[int], boosts: bool) -> str:
    average = f", average {sum(scores) / len(scores):.0f}" if len(scores) > 1 else ""
    return f"{'Boosts' if boosts else 'No boosts'}: {counted(len(scores), 'game')}{average}"


def history_line(record: Record, game: Game) -> str:
    score = record.own_card(game).total
    return f"{record.day}  {mode_title(record.setup):31.31}{score:5}  {outcome(record, game)}".rstrip()


def summary_title(game: GameSummary) -> str:
    return f"vs {game.computer.title}" if game.computer else game.mode.title()
