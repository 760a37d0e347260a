"""How to reach every screen: what is stored first, the keys to press, and the size."""

from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from tests.core.game.test_challenge_code import CODE
from tests.core.play.test_family_table import NOVA, pad, scratch_out
from tests.helpers import CLASSIC, daily_code, finish, play_turns, quietly, take
from tests.tui.test_family_table import FAMILY

SMALL, MEDIUM, LARGE = (80, 24), (120, 35), (160, 48)


def nothing(parlor):
    return None


def solo(turns):
    return lambda parlor: play_turns(parlor.tables.solo("You", PARLOR, True), turns)


def friends(turns):
    return lambda parlor: play_turns(parlor.tables.friends(["[/]", "[BOB]", "小明", "Zoë"], CLASSIC), turns)


def rival(turns):
    mako = Computer(Rival.MAKO, Level.HARD)
    return lambda parlor: play_turns(parlor.tables.rival("You", mako, PARLOR, True), turns)


def family(players, leaving):
    turns = ("5k 50", "threes 9", "fh 25", "sixes 24", "scratch ls")
    return lambda parlor: scratch_out(pad(parlor, *turns, names=FAMILY[:players]), leaving)


def career(parlor):
    for turns in (solo(13), solo(13), rival(13)):
        turns(parlor)


def five_games(parlor):
    for _ in range(5):
        solo(13)(parlor)


def league(parlor):
    names = ["Ann", "[BOB]", "小明", "Christopher"]
    days = ["2027-03-08", "2027-03-09", "2027-03-10"]
    parlor.chats.take_paste(" ".join(daily_code(name, day) for day in days for name in names))
    return play_turns(parlor.tables.daily("You"), 12)


def crowned_week(parlor):
    days = ["2027-03-01", "2027-03-02", "2027-03-03"]
    for names in (["Kim", "Lee"], ["Ann", "Christopher", "小明"]):
        parlor.chats.take_paste(" ".join(daily_code(name, day) for day in days for name in names))
    parlor.league.gather()
    parlor.league.grade(parlor.league.latest_crowned_week(), quietly)


SCENES = {
    "league-day": (league, "space enter enter", SMALL),
    "league-week": (league, "space enter enter w", SMALL),
    "league-crowns": (crowned_week, "e", SMALL),
    "league-season": (crowned_week, "e escape s", SMALL),
    "daily-results": (lambda parlor: play_turns(parlor.tables.daily("You"), 12), "space enter enter", SMALL),
    "stats-empty": (nothing, "t", SMALL),
    "stats": (career, "t right", SMALL),
    "stats-skill": (five_games, "t", SMALL),
    "stats-opponents": (career, "t right right", SMALL),
    "lesson": (nothing, "n space", SMALL),
    "puzzle": (career, "p", SMALL),
    "puzzle-answered": (career, "p enter enter", SMALL),
    "people": (nothing, "w a B o enter", SMALL),
    "moving": (nothing, "g shift+tab enter", SMALL),
    "calendar": (lambda parlor: play_turns(parlor.tables.daily("You"), 13), "y left", SMALL),
    "scorepad": (
        lambda parlor: parlor.tables.real_dice(["Ann", "Bob"], PARLOR, scorepad=True),
        "3 3 3 5 6",
        SMALL,
    ),
    "challenge": (
        lambda parlor: play_turns(take(parlor, CODE, "Bo"), 11),
        "space enter enter",
        SMALL,
    ),
    "challenge-results": (lambda parlor: finish(take(parlor, CODE, "Bo")), "z", SMALL),
    "challenge-message": (lambda parlor: finish(take(parlor, CODE, "Bo")), "c", SMALL),
    "scorepad-of-five": (family(5, 47), "", SMALL),
    "scorepad-points": (family(5, 47), "c", SMALL),
    "scorepad-correction": (family(8, 60), "x left", SMALL),
    "results-of-eight": (family(8, 0), "", SMALL),
    "table-of-six": (lambda parlor: parlor.tables.friends([*FAMILY[:5], NOVA], PARLOR), "space", SMALL),
    "rival-table-medium": (rival(5), "space h", MEDIUM),
    "stats-boxes": (career, "t left left", SMALL),
    "history": (five_games, "t left", SMALL),
    "review": (career, "t left enter", SMALL),
    "replay": (career, "t left enter 1", SMALL),
    "looks": (career, "l down down down", SMALL),
    "rival-setup": (nothing, "r", SMALL),
    "rival-table": (rival(5), "space 1", SMALL),
    "rival-results": (rival(12), "space enter enter x", SMALL),
    "menu": (solo(3), "escape", SMALL),
    "unfinished": (solo(3), "escape u d", SMALL),
    "solo-setup": (nothing, "s", SMALL),
    "card-list": (nothing, "s down space down down down", SMALL),
    "card-editor": (nothing, "s down space c O u r s enter", SMALL),
    "card-box-form": (nothing, "s down space c O u r s enter up up up up up enter", SMALL),
    "card-rules-form": (nothing, "s down space c O u r s enter down enter", SMALL),
    "friends-setup": (nothing, "f", SMALL),
    "settings": (nothing, "g down down down down down", SMALL),
    "help": (nothing, "question_mark", SMALL),
    "playbook": (nothing, "question_mark right pagedown", SMALL),
    "review-moves": (career, "t left enter m", SMALL),
    "solo-table": (solo(5), "space 1 3 down", SMALL),
    "solo-table-large": (solo(5), "space 1 3", LARGE),
    "hint": (solo(5), "space 1 h", SMALL),
    "chance": (rival(11), "space", SMALL),
    "nudge": (solo(0), "space n 2", SMALL),
    "friends-table": (friends(18), "space 2", SMALL),
    "solo-results": (solo(12), "space enter enter", SMALL),
    "friends-results": (friends(51), "space enter enter", SMALL),
}
