"""Maps each route to its screen. A screen is imported when it first opens, to keep the launch short."""

from typing import assert_never

from pipparlor_core.game.modes import Mode
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_tui.routes import (
    CardList,
    Correct,
    Crowns,
    EditCard,
    EditCardPart,
    Friend,
    Help,
    Join,
    Name,
    Pasted,
    Play,
    Replay,
    Review,
    Route,
    Season,
    SetUp,
    Share,
    Train,
    Try,
    Visit,
    Week,
)
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen


def screen_at(route: Route, parlor: Parlor) -> ParlorScreen:
    match route:
        case Play(match):
            return _match_screen(match, parlor)
        case Visit(visited):
            return screen_at(visited, parlor)
        case Correct(match):
            from pipparlor_tui.screens.correct import CorrectScreen

            return CorrectScreen(parlor, match)
        case Share(message):
            from pipparlor_tui.screens.share import ShareScreen

            return ShareScreen(parlor, message)
        case SetUp(mode):
            return _setup_screen(mode, parlor)
        case Review(review):
            from pipparlor_tui.screens.review.screen import ReviewScreen

            return ReviewScreen(parlor, review)
        case Replay(review, seat, decision):
            from pipparlor_tui.screens.review.replay import ReplayScreen

            return ReplayScreen(parlor, review, seat, decision)
        case Try(attempt):
            from pipparlor_tui.screens.train.attempt import AttemptScreen
            from pipparlor_tui.screens.train.retry import Retry

            return AttemptScreen(parlor, Retry(attempt))
        case Train(puzzles):
            from pipparlor_tui.screens.train.attempt import AttemptScreen
            from pipparlor_tui.screens.train.puzzle import Puzzles
            from pipparlor_tui.screens.train.round_ends import DealingScreen, RoundSummary

            puzzles.find_first()
            if puzzles.attempt:
                return AttemptScreen(parlor, Puzzles(puzzles))
            return (RoundSummary if puzzles.is_over else DealingScreen)(parlor, puzzles)
        case Name(person):
            from pipparlor_tui.screens.household.name import NameScreen

            return NameScreen(parlor, person)
        case "people":
            from pipparlor_tui.screens.household.people import PeopleScreen

            return PeopleScreen(parlor)
        case "export import":
            from pipparlor_tui.screens.household.export_import import ExportImportScreen

            return ExportImportScreen(parlor)
        case "calendar":
            from pipparlor_tui.screens.league.calendar import CalendarScreen

            return CalendarScreen(parlor)
        case Week(day, is_being_gathered):
            from pipparlor_tui.screens.league.week import WeekScreen

            return WeekScreen(parlor, day, is_being_gathered=is_being_gathered)
        case Season(day):
            from pipparlor_tui.screens.league.season import SeasonScreen

            return SeasonScreen(parlor, day)
        case Crowns(recap):
            from pipparlor_tui.screens.league.crowns import CrownsScreen

            return CrownsScreen(parlor, recap)
        case "groups" | "members":
            from pipparlor_tui.screens.league.groups import GroupsScreen
            from pipparlor_tui.screens.league.members import MembersScreen

            return (GroupsScreen if route == "groups" else MembersScreen)(parlor)
        case Pasted(taken_chat):
            from pipparlor_tui.screens.league.pasted import pasted_screen

            return pasted_screen(parlor, taken_chat)
        case Friend(name, stats):
            from pipparlor_tui.screens.stats.friend import FriendScreen

            return FriendScreen(parlor, name, stats)
        case "lesson":
            from pipparlor_tui.screens.lesson import LessonScreen

            return LessonScreen(parlor)
        case Help(rules):
            from pipparlor_tui.screens.help.screen import HelpScreen

            return HelpScreen(parlor, rules)
        case CardList():
            from pipparlor_tui.screens.cards.card_list import CardListScreen

            return CardListScreen(parlor, route)
        case EditCard(draft):
            from pipparlor_tui.screens.cards.editor import CardEditor

            return CardEditor(parlor, draft)
        case EditCardPart(draft, box):
            from pipparlor_tui.screens.cards.forms import BoxForm, RulesForm

            return BoxForm(parlor, draft, box) if box else RulesForm(parlor, draft)
        case "unfinished":
            from pipparlor_tui.screens.menu.unfinished import UnfinishedScreen

            return UnfinishedScreen(parlor)
        case "stats":
            from pipparlor_tui.screens.stats.screen import StatsScreen

            return StatsScreen(parlor)
        case "looks":
            from pipparlor_tui.screens.looks import LooksScreen

            return LooksScreen(parlor)
        case "settings":
            from pipparlor_tui.screens.settings import SettingsScreen

            return SettingsScreen(parlor)
        case "language":
            from pipparlor_tui.screens.settings import LanguageSettings

            return LanguageSettings(parlor)
        case "find match":
            from pipparlor_tui.screens.setup.online import OnlineSetup

            return OnlineSetup(parlor, "match")
        case Join(link):
            from pipparlor_tui.screens.setup.online import OnlineSetup

            return OnlineSetup(parlor, "join", link)
        case "waiting":
            from pipparlor_tui.screens.waiting import WaitingScreen

            assert parlor.online.session
            return WaitingScreen(parlor, parlor.online.session)
        case "handover":
            from pipparlor_tui.screens.handover import HandoverScreen

            assert parlor.online.handover
            return HandoverScreen(parlor, parlor.online.handover)
        case _:
            assert_never(route)


def _match_screen(match: Match, parlor: Parlor) -> ParlorScreen:
    session = (
        parlor.online.session if parlor.online.session and parlor.online.session.match is match else None
    )
    if not match.is_over:
        from pipparlor_tui.screens.game.screen import GameScreen

        return GameScreen(parlor, match, session)
    if session:
        from pipparlor_tui.screens.results.online import OnlineResults

        return OnlineResults(parlor, session)
    from pipparlor_tui.screens.results.screen import ResultsScreen

    return ResultsScreen(parlor, match)


def _setup_screen(mode: Mode, parlor: Parlor) -> ParlorScreen:
    if mode is Mode.ONLINE:
        from pipparlor_tui.screens.setup.online import OnlineSetup

        return OnlineSetup(parlor)
    from pipparlor_tui.screens.setup.friends import FriendsSetup
    from pipparlor_tui.screens.setup.rival import RivalSetup
    from pipparlor_tui.screens.setup.solo import SoloSetup

    return {Mode.SOLO: SoloSetup, Mode.RIVAL: RivalSetup, Mode.FRIENDS: FriendsSetup}[mode](parlor)
