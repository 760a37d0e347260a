import sys
from collections.abc import Iterator
from itertools import takewhile

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_tui.plain.commands import Commands
from pipparlor_tui.plain.narration import show_opening, show_results, show_steps
from pipparlor_tui.plain.real_dice import RealDiceCommands
from pipparlor_tui.plain.terminal import say, show_notices, typed_lines
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.slip import slip_words


def play(parlor: Parlor, match: Match, lines: Iterator[str] | None = None) -> None:
    """Play a match in line mode. Pass `lines` if some of the input has been read already."""
    settings, lines = parlor.settings, lines or typed_lines()
    commands = (RealDiceCommands if match.game.setup.has_real_dice else Commands)(match, settings)
    if match.record.is_counted_daily and not match.is_over:
        match.runners = parlor.league.runners(match.record.day)
    if not (match.is_over and match.sent):
        show_opening(match, settings)
    while not match.is_over:
        show_notices(parlor)
        before = match.game
        if match.game.computer_to_move:
            match.finish_computer_turn()
        elif not commands.obey(next(lines, None)):
            return
        if match.game is not before and (slip := match.latest_slip(wait=True)) and slip.game is before:
            match.save_as_told(slip)
            say(slip_words(slip))
        show_steps(match, settings)
    show_notices(parlor)
    show_results(parlor, match)
    if match.game.setup.has_real_dice:
        _take_corrections(parlor, match, commands, lines)


def _take_corrections(parlor: Parlor, match: Match, commands: Commands, lines: Iterator[str]) -> None:
    """After a game with real dice, accept `fix` lines, so that even the last box can be corrected."""
    if sys.stdin.isatty():
        print(tr("Type fix NAME BOX POINTS to correct a box, or press Enter to leave."), file=sys.stderr)
    for line in takewhile(lambda line: line.lower().split()[:1] == ["fix"], lines):
        before = match.game
        commands.obey(line)
        if match.game is not before:
            show_steps(match, parlor.settings)
            show_results(parlor, match)
