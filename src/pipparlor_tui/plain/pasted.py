"""Asks which challenge to play, in line mode, when a pasted chat contains several."""

from collections.abc import Iterator
from itertools import takewhile

from pipparlor_core.play.household.chats import TakenChat
from pipparlor_tui.plain.move_commands import is_quit
from pipparlor_tui.plain.terminal import say, say_error
from pipparlor_tui.text.chats import is_worth_telling, playable_words, taken_words
from pipparlor_tui.text.language import labelled, tr


def chosen_code(taken_chat: TakenChat, lines: Iterator[str]) -> str | None:
    if is_worth_telling(taken_chat):
        say(taken_words(taken_chat))
    if taken_chat.opens or not taken_chat.playable:
        return taken_chat.opens
    codes = {str(number): each.code for number, each in enumerate(taken_chat.playable, 1)}
    for number, each in enumerate(taken_chat.playable, 1):
        say(f"{number}. {labelled(each.name, playable_words(each))}")
    say(tr("Type the number of the game to play, or quit."))
    for line in takewhile(lambda line: not is_quit(line), lines):
        if code := codes.get(line.strip().rstrip(".")):
            return code
        say_error(tr("Type a number from 1 to {count}, or quit.", count=len(codes)))
    return None
