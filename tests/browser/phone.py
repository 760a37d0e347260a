"""Plays the page as a person would, by the names of its controls."""

import re
from collections import Counter

from playwright.sync_api import expect

from pipparlor_core.career.daily import daily_setup
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import POSITIONS
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.game.setup import Player
from tests.helpers import random_step


class Phone:
    def __init__(self, context, site):
        self.page, self.site, self.faults = context.new_page(), site, []
        self.page.on("pageerror", self._note_fault)
        self.page.on("console", lambda said: said.type == "error" and self._note_fault(said.text))
        self.page.on("request", lambda sent: sent.is_navigation_request() or self._note_fault(sent.url))

    def _note_fault(self, fault):
        self.faults.append(str(fault))

    def open(self, link=None, name=None):
        self.page.goto("about:blank")
        self.page.goto(link or self.site)
        if name:
            self.page.get_by_label("Your name").fill(name)
            self.button("Start").tap()
        return self

    def button(self, start):
        return self.page.get_by_role("button", name=re.compile(f"^{start}"))

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def has_dice(self, dice):
        for number, face in enumerate(dice, 1):
            expect(self.button(f"Die {number}")).to_have_accessible_name(f"Die {number}: {face}")

    def make(self, moves):
        held = set()
        for move in moves:
            if isinstance(move, Write):
                self.button(move.box.usual_name).dblclick()
                held = set()
            else:
                for position in held ^ set(move.held):
                    self.button(f"Die {position + 1}").tap()
                self.button("Roll").tap()
                held = set(move.held)

    def message(self):
        expect(self.page.locator("#message")).to_contain_text("PIP3")
        return self.page.locator("#message").inner_text()


def daily_game(day, step):
    game = Game.start(daily_setup(Player("Ann"), day))
    while not game.is_over:
        game = step(game) if game.dice else game.roll()
    return game


def richest_box(game):
    return game.play(Write(game.richest_box))


def chasing_five_alike(game, rng):
    """Most of its moves go for five alike, so that many games have a joker."""
    ((face, count),) = Counter(game.dice).most_common(1)
    others = [box for box in game.legal_boxes if box is not Box.FIVE_KIND]
    if count == 5 or not game.rolls_left:
        is_due = Box.FIVE_KIND in game.legal_boxes and (count == 5 or not others)
        return game.play(Write(Box.FIVE_KIND if is_due else rng.choice(others)))
    if rng.random() < 0.1:
        return random_step(game, rng)
    return game.roll([position for position in POSITIONS if game.dice[position] == face])
