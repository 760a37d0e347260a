"""The commands that open an Online game."""

import sys
from argparse import Namespace

from pipparlor_core.address import host_name, server_url
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.clocks import check_clock
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import ONLY_BUILT_IN
from pipparlor_core.online.client import own_address
from pipparlor_core.play.online.session import OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.cli.common import name_for_friends, name_of, open_parlor, rules_of
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.plain.online import OnlineGame
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.online import hosting_notice


def online(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        rules, server = _rules(options, parlor), _server(options, parlor)
        if server:
            _play(parlor, options, parlor.online.find_match(name_of(options, parlor), rules, server))
        elif is_plain(options):
            raise ParlorError(
                "No server is chosen, and there is no public one. Give --server URL, or try invite."
            )
        else:
            open_app(parlor, options, "find match")


def invite(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        rules, server = _rules(options, parlor), _server(options, parlor)
        if options.move_seconds is not None:
            check_clock(options.move_seconds)
        address = None if options.address is None else host_name(options.address)
        if address and options.server:
            raise ParlorError("--address is for a room that this game hosts, so it can't go with --server.")
        name = clean_name(name_for_friends(options, parlor))
        if address or not server:
            server = ""
            first, *others = [address] if address else own_address.own_addresses()
            choice = (
                tr("--address chooses another: {addresses}.", addresses=", ".join(others)) if others else ""
            )
            print(
                sentences(hosting_notice(own_address.listening_address(first)), choice),
                file=sys.stderr,
                flush=True,
            )
        _play(parlor, options, parlor.online.invite(name, rules, server, address, options.move_seconds))


def join(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        _play(parlor, options, parlor.online.join(name_for_friends(options, parlor), " ".join(options.link)))


def _rules(options: Namespace, parlor: Parlor) -> Rules:
    usual = parlor.settings.rules
    if not (rules := rules_of(options, usual if usual.is_built_in else PARLOR)).is_built_in:
        raise ParlorError(ONLY_BUILT_IN)
    return rules


def _server(options: Namespace, parlor: Parlor) -> str:
    return parlor.settings.server if options.server is None else server_url(options.server)


def _play(parlor: Parlor, options: Namespace, session: OnlineSession) -> None:
    if is_plain(options):
        OnlineGame(parlor, session).play()
    else:
        open_app(parlor, options, "waiting")
