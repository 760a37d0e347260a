"""The page's script gives the same dice, points, names and codes as the engine."""

from datetime import date, timedelta
from functools import partial
from random import Random

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.moves import Write
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.rules import PARLOR
from tests.browser.phone import chasing_five_alike, daily_game

NAMES = [
    "Ann",
    "Zoë",
    "Zoe\u0308",
    "小明",
    "Наташа",
    "مه\u200cسا",
    "प्रिया",
    "👩\u200d👧 Jo",
    "ÄÄÄÄÄÄÄÄÄÄÄÄ",
    "<b>x</b>",
]
PLAY_AND_READ = """games => Promise.all(games.map(async ({day, moves, name, id, isRenamed, code}) => {
    let game = await newGame(day);
    const steps = moves.map(move => {
        game = play(game, move);
        const boxes = legalMoves(game).filter(each => "box" in each);
        return [game.dice, boxes.map(({box}) => [box, pointsFor(game, box)]), total(game.turns)];
    });
    const read = await readCode(code);
    const written = await codeOf({game, name, id, isRenamed});
    return [steps, written, {...read, game: [read.game.day, read.game.moves]}];
}))"""


def as_stored(move):
    if isinstance(move, Write):
        return {"box": PARLOR.places[move.box]}
    return {"held": sum(1 << position for position in move.held)}


def step_of(game):
    boxes = game.legal_boxes if game.dice else {}
    return [list(game.dice), [[PARLOR.places[box], boxes[box]] for box in boxes], game.cards[0].total]


def test_500_games_are_the_same_in_the_page_and_the_engine(phone):
    rng, asked, wanted, jokers = Random(5), [], [], 0
    for number in range(500):
        day = date(2026, 12, 1) + timedelta(number)
        game = daily_game(day, partial(chasing_five_alike, rng=rng))
        sender = {
            "name": rng.choice(NAMES),
            "id": f"{rng.getrandbits(40):010x}",
            "isRenamed": rng.random() < 0.2,
        }
        code = code_of(Challenge(game, True, True, sender["isRenamed"]).named(sender["name"], sender["id"]))
        moves = list(map(as_stored, game.moves))
        asked.append(sender | {"day": str(day), "moves": moves, "code": code})
        steps = [step_of(before.play(move)) for before, move in game.history()]
        wanted.append([steps, code, sender | {"game": [str(day), moves]}])
        jokers += game.card.extra_fives
    found = phone.open().page.evaluate(PLAY_AND_READ, asked)
    for ours, theirs in zip(wanted, found, strict=True):
        assert theirs == ours
    assert jokers > 30 and read_code(found[-1][1]).game.moves == game.moves


def test_the_page_takes_the_names_that_the_engine_takes(phone):
    def is_taken(name):
        try:
            return bool(clean_name(name))
        except ParlorError:
            return False

    rng, signs = Random(5), "aé \u0308\u200d\u202e\n\x1b小😀\u2028"
    names = [*NAMES, "a" * 13, "a" + "\u0308" * 48, "\u0308", "\u200d"]
    names += [
        "".join(rng.choices(signs, [9] * 5 + [0.3] * 6, k=rng.randrange(24))).strip() for _ in range(500)
    ]
    found = phone.open().page.evaluate("names => names.map(name => !nameFault(name))", names)
    assert found == list(map(is_taken, names)) and 100 < sum(found) < 450
