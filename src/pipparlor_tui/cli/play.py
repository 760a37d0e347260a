"""The commands that open a game."""

import time
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pipparlor_core.errors import AddressNeededError, ParlorError
from pipparlor_core.game.parsing import parse_computer, parse_day
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.ids import drawn
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.unfinished import HeldResult, is_resigned_by_deleting
from pipparlor_tui.cli.common import computer_of, name_of, open_parlor, rules_of
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.plain.naming import ask_name_if_unnamed
from pipparlor_tui.plain.terminal import say, typed_lines
from pipparlor_tui.routes import Pasted, Play
from pipparlor_tui.text.dates import numeric_date
from pipparlor_tui.text.game import progress
from pipparlor_tui.text.handover import handed_over_words, handover_words, held_result_words
from pipparlor_tui.text.language import labelled, tr
from pipparlor_tui.text.language_choice import print_aside

if TYPE_CHECKING:
    from pipparlor_core.play.household.chats import TakenChat


_HANDOVER_LOOK_SECONDS = 0.1


def menu(options: Namespace) -> None:
    with open_parlor(options, for_menu=not is_plain(options)) as parlor:
        if not is_plain(options):
            open_app(parlor, options, None)
        elif parlor.unfinished.waiting():
            _resume_game(parlor, options, None)
        else:
            settings = parlor.settings
            _play(parlor, options, parlor.tables.solo(settings.name, settings.rules, settings.boosts))


def solo(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        rules, boosts = rules_of(options, parlor.settings.rules), _boosts_of(options, parlor)
        name = name_of(options, parlor)
        match = _with_real_dice(parlor, options, [name], rules) or parlor.tables.solo(
            name, rules, boosts, options.seed
        )
        _play(parlor, options, match)


def rival(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        settings = parlor.settings
        computer = computer_of(options, Computer(settings.rival, settings.level))
        rules, boosts = rules_of(options, settings.rules), _boosts_of(options, parlor)
        _play(
            parlor,
            options,
            parlor.tables.rival(name_of(options, parlor), computer, rules, boosts, options.seed),
        )


def friends(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        rules = rules_of(options, parlor.settings.rules)
        seats = [*options.names, *map(parse_computer, options.rival)]
        seats = drawn(seats, options.seed) if options.shuffle else seats
        match = _with_real_dice(parlor, options, seats, rules) if len(seats) > 1 else None
        _play(parlor, options, match or parlor.tables.friends(seats, rules, options.seed))


def daily(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        day = parlor.now().date() if options.date is None else parse_day(options.date)
        _play(parlor, options, parlor.tables.daily_of(name_of(options, parlor), day))


def challenge(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        if options.text:
            _take_paste(parlor, options, parlor.chats.take_paste(" ".join(options.text)))
        else:
            from pipparlor_tui.text.challenge import code_line, sent_as

            record, game = parlor.tables.challenges.latest()
            ask_name_if_unnamed(parlor, options.name or parlor.tables.challenges.sender_name(record))
            code = parlor.tables.challenges.code(record, game, options.name)
            print_aside(sent_as(code))
            print(code_line(code))


def _take_paste(parlor: Parlor, options: Namespace, taken_chat: "TakenChat") -> None:
    if not (is_plain(options) or taken_chat.opens):
        open_app(parlor, options, Pasted(taken_chat))
        return
    from pipparlor_core.career.league import monday_of
    from pipparlor_tui.plain.pasted import chosen_code

    lines = typed_lines()
    if code := chosen_code(taken_chat, lines):
        match = parlor.tables.take_challenge(code, name_of(options, parlor))
        _play(parlor, options, match, lines)
    elif taken_chat.latest_day:
        from pipparlor_tui.cli.league import show_week

        show_week(parlor, options, monday_of(taken_chat.latest_day), taken_chat.new)


def resume(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        waiting, results = parlor.unfinished.waiting(), parlor.unfinished.held_results()
        entries = [(record.played, progress(record, game)) for record, game in waiting]
        entries += ((result.ended, held_result_words(result)) for result in results)
        number = 1 if options.number is None else options.number
        if options.list and (options.number is not None or options.delete):
            raise ParlorError("--list goes alone.")
        if options.list:
            lines = [f"{n}. {numeric_date(at.date())}  {words}" for n, (at, words) in enumerate(entries, 1)]
            print("\n".join(lines) or tr("There is no unfinished game."))
        elif options.number is None and options.delete:
            raise ParlorError("--delete needs a game's number, from resume --list.")
        elif options.number is None and not entries:
            raise ParlorError("There is no unfinished game.")
        elif not 1 <= number <= len(entries):
            raise ParlorError(
                "There is no unfinished game {number}: resume --list shows {count}.",
                number=number,
                count=len(entries),
            )
        elif number > len(waiting):
            _resume_result(parlor, options, results[number - len(waiting) - 1])
        elif options.delete:
            parlor.unfinished.delete(record := waiting[number - 1].record)
            done = tr("Resigned or dropped") if is_resigned_by_deleting(record) else tr("Deleted")
            print(labelled(done, entries[number - 1][1]))
        else:
            from pipparlor_core.address import host_name

            address = None if options.address is None else host_name(options.address)
            _resume_game(parlor, options, waiting[number - 1].record.id, address)


def _resume_game(parlor: Parlor, options: Namespace, game_id: str | None, address: str | None = None) -> None:
    try:
        match = parlor.unfinished.resume(game_id, address)
    except AddressNeededError as needed:
        how = Phrase("Give resume --address with one of: {addresses}.", addresses=", ".join(needed.addresses))
        raise ParlorError(Phrase.joined([needed.phrase, how])) from None
    _play(parlor, options, match)


def _resume_result(parlor: Parlor, options: Namespace, result: HeldResult) -> None:
    if options.delete:
        parlor.unfinished.drop_hosted_room(result.token)
        print(labelled(tr("Deleted"), held_result_words(result)))
        return
    handover = parlor.online.hand_over(result)
    if not is_plain(options):
        open_app(parlor, options, "handover")
        return
    say(handover_words(result))
    while not handover.is_done:
        time.sleep(_HANDOVER_LOOK_SECONDS)
    say(handed_over_words(result))


def _with_real_dice(
    parlor: Parlor, options: Namespace, names: list[str | Computer], rules: Rules
) -> Match | None:
    if not (options.real_dice or options.scorepad or options.date):
        return None
    if options.seed is not None:
        raise ParlorError("Real dice have no seed, so --seed can't go with --real-dice or --scorepad.")
    day = None if options.date is None else parse_day(options.date)
    return parlor.tables.real_dice(names, rules, scorepad=options.scorepad, day=day)


def _boosts_of(options: Namespace, parlor: Parlor) -> bool:
    return parlor.settings.boosts and not options.no_boosts


def _play(parlor: Parlor, options: Namespace, match: Match, lines: Iterator[str] | None = None) -> None:
    if getattr(options, "no_coach", False):
        match.dismiss_coach()
    if getattr(options, "name", None) and match.game.name == options.name.strip() != parlor.settings.name:
        match.keep_name()
    try:
        if not is_plain(options):
            open_app(parlor, options, Play(match))
        elif parlor.online.session:
            from pipparlor_tui.plain.online import OnlineGame

            OnlineGame(parlor, parlor.online.session).play()
        else:
            from pipparlor_tui.plain.local import play

            play(parlor, match, lines)
    finally:
        match.close()
