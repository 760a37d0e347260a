"""Defines the commands and options of `pipparlor`, with argparse."""

from argparse import SUPPRESS, ArgumentParser, Namespace, _SubParsersAction
from functools import partial
from typing import Any, NoReturn

from pipparlor_core import __version__
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.phrase import Phrase
from pipparlor_tui.cli.argparse_words import word_argparse
from pipparlor_tui.text.language import languages, listed, tr

_THEMES = "bonus sets straights full-house chance scratch boosts endgame"
_REAL = "--real-dice --scorepad --date"
_PLAYING = "--player --plain --ascii"


def _shared_options() -> dict[str, dict[str, Any]]:
    return {
        "--rules": {
            "metavar": "CARD",
            "help": tr("the scorecard: one that cards lists, or the path of a .toml file"),
        },
        "--seed": {"metavar": "TEXT", "help": tr("play these dice, as practice")},
        "--server": {
            "metavar": "URL",
            "help": tr("such as ws://host:7477; the one in your settings unless told"),
        },
        "--level": {"metavar": "easy|normal|hard", "help": tr("the rival's strength")},
        "--no-boosts": {"action": "store_true", "help": tr("no Extra roll or Lucky nudge")},
        "--no-coach": {
            "action": "store_true",
            "help": tr("the solver says nothing until a hint or the review"),
        },
        "--real-dice": {"action": "store_true", "help": tr("roll your own dice, and type every roll")},
        "--scorepad": {
            "action": "store_true",
            "help": tr("roll your own dice, and type only those that a turn ends on"),
        },
        "--name": {"help": tr("your name, 1 to 12 characters")},
        "--plain": {
            "action": "store_true",
            "default": SUPPRESS,
            "help": tr("lines of text, with no escape codes"),
        },
        "--ascii": {
            "action": "store_true",
            "default": SUPPRESS,
            "help": tr("draw with ASCII characters alone"),
        },
        "--player": {
            "metavar": "NAME",
            "default": SUPPRESS,
            "help": tr("whose games; the last chosen unless told"),
        },
        "--yes": {"action": "store_true", "help": tr("don't ask first")},
        "--date": {"metavar": "YYYY-MM-DD", "help": tr("with --scorepad: the day of an earlier paper card")},
        "--language": {"metavar": "CODE", "default": SUPPRESS, "help": listed(languages())},
        "--json": {"action": "store_true", "help": tr("print one JSON object")},
    }


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ParlorError(Phrase.quoted(printable(message, 300)))


def _add_options(parser: ArgumentParser, options: str) -> None:
    shared = _shared_options()
    for option in (*options.split(), "--language"):
        parser.add_argument(option, **shared[option])


def parse_arguments(arguments: list[str]) -> Namespace:
    """Parse the command line.

    The result's `run` names the command's function in this package, as `module:function`.
    """
    menu = Namespace(run="play:menu", player=None, plain=False, ascii=False)
    # The parser is slow to build, so the menu does without it.
    return _build_parser().parse_args(arguments, menu) if arguments else menu


def _build_parser() -> ArgumentParser:
    word_argparse()
    about = tr("Five dice, on any family's card. With no command, the menu opens.")
    parser = _Parser(prog="pipparlor", description=about, allow_abbrev=False)
    parser.add_argument(
        "--version", action="version", version=f"pipparlor {__version__}", help=tr("show the version")
    )
    _add_options(parser, _PLAYING)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")

    command = partial(_add_command, commands)
    command(
        "solo",
        "play:solo",
        tr("play against your best score"),
        f"--rules --seed --no-boosts --no-coach --name {_REAL} {_PLAYING}",
    )
    friends = command(
        "friends",
        "play:friends",
        tr("2 to 6 people or rivals at one keyboard, or 8 on a scorepad"),
        f"--rules --seed --no-coach {_REAL} {_PLAYING}",
    )
    friends.add_argument("--shuffle", action="store_true", help=tr("draw the order of the seats"))
    friends.add_argument("names", nargs="+", metavar="NAME")
    friends.add_argument(
        "--rival", action="append", default=[], metavar="RIVAL[:LEVEL]", help=tr("seat a rival too")
    )
    rival = command(
        "rival",
        "play:rival",
        tr("play the computer"),
        f"--level --rules --seed --no-boosts --no-coach --name {_PLAYING}",
    )
    rival.add_argument(
        "rival", nargs="?", metavar="RIVAL", help=tr("nova, pixel, mako or vega; last time's unless told")
    )
    daily = command("daily", "play:daily", tr("today's dice, the same for everyone"), f"--name {_PLAYING}")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help=tr("an earlier day's, as practice"))
    challenge = command(
        "challenge",
        "play:challenge",
        tr("take a friend's challenge, or print your last game's code"),
        f"--name {_PLAYING}",
    )
    challenge.add_argument(
        "text", nargs="*", metavar="TEXT", help=tr("their message or a whole chat, in quotes")
    )
    league = command(
        "league", "league:league", tr("the week's table of Dailies, with your friends'"), f"--json {_PLAYING}"
    )
    league.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help=tr("saved chats, folders or archives, whose codes are taken first"),
    )
    span = league.add_mutually_exclusive_group()
    span.add_argument("--week", metavar="YYYY-MM-DD", help=tr("the week that has this date"))
    span.add_argument("--day", metavar="YYYY-MM-DD", help=tr("that day's table instead"))
    league.add_argument(
        "--with", dest="beside", metavar="NAME", help=tr("with --day: review both of your games")
    )
    league.add_argument("--chat", action="store_true", help=tr("the week as a few lines to paste"))
    league.add_argument(
        "--season", action="store_true", help=tr("the crowns and points of the quarter instead")
    )
    league.add_argument("--groups", action="store_true", help=tr("list the groups and their members instead"))
    league.add_argument("--group", metavar="NAME", help=tr("use this group, and make it if it is new"))
    for option, what in (
        ("--add", tr("put a known name in the group")),
        ("--remove", tr("take a member out of the group")),
    ):
        league.add_argument(option, action="append", default=[], metavar="NAME", help=what)
    league.add_argument("--rename", metavar="NAME", help=tr("give the group this name"))
    league.add_argument("--delete", action="store_true", help=tr("delete the group that --group names"))
    resume = command("resume", "play:resume", tr("go on with an unfinished game"), _PLAYING)
    resume.add_argument(
        "number", nargs="?", type=int, metavar="N", help=tr("from --list; the last played unless told")
    )
    resume.add_argument("--list", action="store_true", help=tr("number the unfinished games"))
    resume.add_argument("--delete", action="store_true", help=tr("delete game N; an Online one is resigned"))
    resume.add_argument(
        "--address", metavar="HOST", help=tr("for a game that you host: listen at this address")
    )
    online = f"--name {_PLAYING}"
    command("online", "online:online", tr("play the next person on a server"), f"--server --rules {online}")
    invite = command(
        "invite", "online:invite", tr("open a room and print its link"), f"--server --rules {online}"
    )
    invite.add_argument(
        "--address", metavar="HOST", help=tr("host the room here, with this address in its link")
    )
    invite.add_argument(
        "--move-seconds", type=float, metavar="N", help=tr("the room's clock, from 30 to 86400")
    )
    command("join", "online:join", tr("join a friend's room"), online).add_argument(
        "link", nargs="+", metavar="LINK"
    )
    serve = command("serve", "serve:serve", tr("run a game server"), "")
    serve.add_argument("--listen", default="127.0.0.1", metavar="ADDRESS", help=tr("127.0.0.1 unless told"))
    serve.add_argument("--port", type=int, metavar="N", help=tr("7477 unless told; 0 takes any free port"))
    serve.add_argument("--move-seconds", type=float, metavar="S", help=tr("30 unless told"))
    advise = command("advise", "advise:advise", tr("the exact worth of every move"), "--rules --json --ascii")
    advise.add_argument("dice", nargs="+", metavar="DICE", help=tr("five faces, like 33356"))
    advise.add_argument("--rolls-left", type=int, default=0, choices=(0, 1, 2), help=tr("0 unless told"))
    advise.add_argument(
        "--filled", action="append", default=[], metavar="BOX=POINTS,...", help=tr("the card so far")
    )
    advise.add_argument("--extra-roll", action="store_true", help=tr("the Extra roll is in hand"))
    advise.add_argument("--nudge", action="store_true", help=tr("the Lucky nudge is in hand"))
    advise.add_argument(
        "--target", type=int, metavar="N", help=tr("also the chance of a final score of N or more")
    )
    advise.add_argument(
        "--against",
        action="append",
        default=[],
        metavar="BOX=POINTS,...",
        help=tr("also the chance of beating that card"),
    )
    playbook = command(
        "playbook", "playbook:playbook", tr("twenty rules for a real table"), "--rules --json --ascii"
    )
    playbook.add_argument("--rule", metavar="ID", help=tr("just that one, by its id or number"))
    command("solve", "solve:solve", tr("compute a scorecard's table afresh"), "--rules --no-boosts --json")
    simulate = command(
        "simulate", "simulate:simulate", tr("a rival's or the playbook's figures"), "--level --rules --json"
    )
    simulate.add_argument("rival", metavar="RIVAL", help=tr("nova, pixel, mako or vega; or playbook"))
    simulate.add_argument("--games", type=int, default=1000, metavar="N", help=tr("1,000 unless told"))
    simulate.add_argument("--seed", metavar="TEXT", help=tr("makes the run repeatable"))
    review = command("review", "review:review", tr("a finished game, move by move"), f"--json {_PLAYING}")
    review.add_argument(
        "file", nargs="?", metavar="FILE", help=tr("a game's record; your last game unless told")
    )
    review.add_argument(
        "--try",
        dest="retry",
        nargs="?",
        const=0,
        type=int,
        metavar="N",
        help=tr("in lines of text, make your costly moves again, or move N"),
    )
    command(
        "page", "page:page", tr("write the page on which friends with phones play the Daily"), ""
    ).add_argument("file", metavar="FILE")
    command("learn", "train:learn", tr("a first lesson of four turns"), _PLAYING)
    train = command("train", "train:train", tr("ten puzzles, your own mistakes first"), _PLAYING)
    train.add_argument("--theme", help=", ".join(_THEMES.split()))
    train.add_argument("--rule", metavar="ID", help=tr("one of the playbook's, by its id or number"))
    train.add_argument("--seed", metavar="TEXT", help=tr("the same ten for everyone"))
    command(
        "stats",
        "stats:stats",
        tr("accuracy, bests, averages, streak and coins"),
        "--rules --player --json --ascii",
    )
    history = command("history", "history:history", tr("your finished games"), "--player --yes --ascii")
    history.add_argument("number", nargs="?", type=int, metavar="N", help=tr("show that game's card"))
    change = history.add_mutually_exclusive_group()
    change.add_argument("--delete", action="store_true", help=tr("delete it, if it was practice"))
    change.add_argument("--fix", nargs="+", metavar="WORD", help=tr("correct a box, like --fix Ann threes 9"))
    _add_cards(commands)
    _add_household(commands)
    return parser


def _add_command(
    commands: "_SubParsersAction[_Parser]", name: str, run: str, summary: str, options: str
) -> ArgumentParser:
    added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    _add_options(added, options)
    added.set_defaults(run=run)
    return added


def _add_cards(commands: "_SubParsersAction[_Parser]") -> None:
    cards = _add_command(
        commands, "cards", "cards:cards", tr("the scorecards, and writing your own"), "--json --ascii"
    )
    action = partial(
        _add_command, cards.add_subparsers(title=tr("actions"), metavar="ACTION", parser_class=_Parser)
    )
    action("show", "cards:show_card", tr("what each box needs and pays"), "--ascii").add_argument(
        "card", metavar="CARD"
    )
    new = action("new", "cards:new", tr("write a house card to edit, and print its path"), "")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--like", metavar="CARD", help=tr("the card to begin from; parlor unless told"))


def _add_household(commands: "_SubParsersAction[_Parser]") -> None:
    command = partial(_add_command, commands)
    players = command(
        "players", "household:players", tr("the people on this computer"), "--player --json --ascii"
    )
    change = partial(
        _add_command, players.add_subparsers(title=tr("changes"), metavar="CHANGE", parser_class=_Parser)
    )
    change("add", "household:add", tr("add a person"), "--player").add_argument("name", metavar="NAME")
    for name, summary in (
        ("rename", tr("rename a person or a guest")),
        ("merge", tr("join one name's record to another's")),
    ):
        both = change(name, f"household:{name}", summary, "--player")
        both.add_argument("old", metavar="OLD")
        both.add_argument("new", metavar="NEW")
    change("split", "household:split", tr("undo the merges of and into a name"), "--player").add_argument(
        "name", metavar="NAME"
    )
    change(
        "remove", "household:remove", tr("export a person, then remove them"), "--player --yes"
    ).add_argument("name", metavar="NAME")
    export = command(
        "export", "household:export", tr("write your games, looks and puzzles to one file"), "--player"
    )
    sheets = export.add_mutually_exclusive_group()
    for kind, what in (
        ("xlsx", tr("write a workbook of every card instead")),
        ("csv", tr("write a CSV, for programs, instead")),
    ):
        sheets.add_argument(
            f"--{kind}",
            dest="sheet",
            action="store_const",
            const=kind,
            help=what,
        )
    export.add_argument("file", metavar="FILE")
    importing = command(
        "import", "household:import_file", tr("add what an exported file has and you lack"), "--player --yes"
    )
    importing.add_argument("file", metavar="FILE")
    importing.add_argument("--mine", action="store_true", help=tr("it is your own, from another computer"))
    command("reset", "household:reset", tr("export your games, then start afresh"), "--player --yes")
