import json
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.code_search import CodeSearch, why_none
from pipparlor_core.game.dice import FACES, POSITIONS, deal
from pipparlor_core.game.game import Game
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.modes import DiceSource, Mode
from pipparlor_core.game.moves import Nudge, Points, Write
from pipparlor_core.game.parsing import parse_entry, positions_of
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.record import Record
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.play.table.opponent import Opponent
from tests.command_server import run_forked

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "pipparlor_tui"]
CLASSIC, BOXES = Rules("classic"), PARLOR.boxes
BOTH = (PARLOR, CLASSIC)
IS_LONG_RUN = bool(os.environ.get("TEST_LONG"))
"""make test-long sets this, and some tests then try many more cases."""
PATIENCE_SECONDS = 5 if "MUTANT_UNDER_TEST" in os.environ else 60
"""Under make mutants, hundreds of waits are for something that never comes."""
MADE_UP = "ru"
"""The code under which the tests' made-up language is installed."""
WHOLE_CARD = "roll\nscore\n" * 13


class FakeClock:
    def __init__(self):
        self.time = datetime(2027, 3, 10, 12, tzinfo=UTC)

    def __call__(self):
        self.time += timedelta(seconds=1)
        return self.time


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def card_called(name):
    """A built-in card, or one of the cases' house cards."""
    path = ROOT / "tests" / "cases" / "cards" / f"{name}.toml"
    return Rules(path.read_text(encoding="utf-8") if path.exists() else name)


def card_of(filled, rules=PARLOR):
    return Card.of(Rules(rules), filled)


def new_game(players=1, rules=PARLOR, seed="demo", boosts=False):
    mode = Mode.SOLO if players == 1 else Mode.FRIENDS
    return Game.start(Setup(mode, tuple(Player(f"P{n}") for n in range(players)), rules, seed, boosts))


def game_at(filled, dice, rolls_left=0, boosts=None, rules=PARLOR):
    start = Start((card_of(filled, rules),), (boosts or Boosts(),), tuple(map(int, dice)), 3 - rolls_left)
    return Game.start(Setup(Mode.SOLO, (Player("You"),), rules, "demo", True, practice=True, start=start))


def seed_with(wanted, turn=1):
    """A seed whose first roll of that turn satisfies `wanted`."""
    return next(seed for seed in map(str, count()) if wanted(deal(seed, 1, turn, 1, (), ())))


def random_step(game, rng):
    """The game after a random legal move."""
    if not game.dice:
        return game.roll()
    boosts, held, luck = game.boosts[game.seat], rng.sample(POSITIONS, rng.randrange(5)), rng.random()
    if boosts.nudge and luck < 0.1:
        die = rng.choice(POSITIONS)
        return game.play(Nudge(die, rng.choice([face for face in FACES if face != game.dice[die]])))
    if luck < 0.7 and (game.rolls_left or boosts.extra_roll):
        return game.roll(held, extra=not game.rolls_left)
    return game.play(Write(rng.choice(list(game.legal_boxes))))


def play_turns(match, turns):
    for _ in range(turns):
        if not match.game.dice:
            match.roll(())
        match.write(match.game.richest_box)
        match.finish_computer_turn()
    return match


def finish(match):
    while not match.is_over:
        play_turns(match, 1)
    return match


def run(*arguments, typed=""):
    """The real command, in its own process. Only a long run starts Python afresh for each one."""
    has_usual_encoding = os.environ.get("LC_ALL") == "C.UTF-8" and "PYTHONIOENCODING" not in os.environ
    if sys.platform == "linux" and has_usual_encoding and not IS_LONG_RUN:
        return run_forked(arguments, typed)
    return subprocess.run(
        [*COMMAND, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120
    )


def eventually(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def play_like(parlor, match, level=Level.NORMAL):
    """To the end, with a rival deciding for the person."""
    stand_in = Opponent(parlor.solutions, match.game.setup.rules, Computer(Rival.NOVA, level))
    while not match.is_over:
        match.make(stand_in.step(match.game).moves[-1])
        match.finish_computer_turn()
    return match


def make_move(mover, option):
    """One of the advice's options."""
    if option.box:
        mover.write(option.box)
    elif option.move == "nudge":
        mover.nudge(mover.game.dice.index(option.dice[0]), option.dice[1])
    else:
        mover.roll(positions_of(option.dice, mover.game.dice), extra=option.move == "extra")


def quietly(share):
    """Takes a report of progress."""


def played_with(dice, rules, choose):
    """A game at the table, on one game's share of a simulation's dice."""
    setup = Setup(Mode.SOLO, (Player("A"),), rules, None, practice=True, dice_source=DiceSource.TYPED)
    game, choice = Game.start(setup), ()
    while not game.is_over:
        if isinstance(choice, Box):
            game, choice = game.play(Write(choice)), ()
        else:
            faces = (1 + dice[game.turn - 1, game.rolls_used, : 5 - len(choice)]).tolist()
            game = game.typed_roll(positions_of(choice, game.dice), tuple(faces))
            choice = choose(game.card, game.dice, game.rolls_left)
    return game.card


NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)


def scorepad(*turns, names=("Ann", "Bob")):
    """After turns such as "threes 9"."""
    mode = Mode.SOLO if len(names) == 1 else Mode.FRIENDS
    setup = Setup(mode, tuple(map(Player, names)), PARLOR, None, False, True, DiceSource.TYPED, scorepad=True)
    return Game.replay(setup, (parse_entry(turn, PARLOR) for turn in turns))


def played_out(game):
    """With a scratch or the most points in every turn that is left."""
    while not game.is_over:
        if game.setup.scorepad:
            box = game.card.open_boxes[0]
            game = game.play(Points(box, 5 * (box is Box.CHANCE)))
        else:
            game = game.play(Write(game.richest_box)) if game.dice else game.roll()
    return game


def record_of(game, **more):
    return Record(
        **{"id": "a", "day": NOON.date(), "played": NOON, "setup": game.setup, "moves": game.moves} | more
    )


def find_codes(text):
    (search := CodeSearch()).search(text if isinstance(text, bytes) else text.encode(errors="ignore"))
    return search.codes, search.damaged


def first_code_in(text):
    codes, damaged = find_codes(text)
    if not codes:
        raise damaged[0] if damaged else why_none(text.encode(errors="ignore"))
    return read_code(codes[0])


def take(parlor, text, name="You"):
    """The match that a paste opens."""
    return parlor.tables.take_challenge(parlor.chats.take_paste(text).opens, name)


def daily_code(name, day, luck=0, counted=True):
    """A friend's, under an id that follows from the name. With `counted` None, it is of version 2."""
    game, rng = (
        Game.start(Setup(Mode.SOLO, (Player(name),), PARLOR, f"daily-{day}", practice=True)),
        Random(f"{name}{luck}"),
    )
    while not game.is_over:
        game = random_step(game, rng)
    return code_of(Challenge(game, True, counted).named(name, derived_identity(name)))


def due_count(parlor):
    return parlor.trainer.past_games.due_count(parlor.now().date())
