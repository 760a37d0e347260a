"""What the lesson says at each of its tasks."""

from pipparlor_core.game.dice import POSITIONS
from pipparlor_core.play.lesson import Lesson, Task

_TEACHING = {
    "goal": "Fill 13 boxes, one a turn, and score as high as you can. Five are filled for you here.",
    "hold": "A turn has up to three rolls. Two 5s are a start for the Fives box.",
    "last roll": "A third 5! There is one roll left.",
    "write": (
        "A turn ends by filling one open box. Beside each is what it would pay. Fives brings a bonus too."
    ),
    "bonus": (
        "Ones to Sixes have reached 63, and that earns a bonus of 35. Three of each face is just enough."
    ),
    "sets": "Sixes is filled, but 6s also pay well in Three of a kind.",
    "miss": "No luck yet.",
    "scratch": "Nothing fits, so a box must take a 0. That is a scratch, and Ones is the cheapest to lose.",
    "turn three": (
        "The lower boxes want patterns, such as a straight, 2 3 4 5. Picking a box always says what it needs."
    ),
    "hint": "The coach knows the best move in any position, and says why.",
    "follow": "Best: Hold 6 6, for Three, Four or Five of a kind. After a hint, A sets the holds for you.",
    "third six": "A third 6.",
    "extra": "Out of rolls? You have two boosts, each once a game. One is a fourth roll.",
    "nudge": "The other boost turns one die to any face.",
    "five": "Five alike pays 50, the most on the card.",
}
ENDING = "A game is thirteen such turns. Afterwards, its review shows what you could have done better."


def teaching(task: Task) -> str:
    return _TEACHING[task.topic]


def keys_to_press(lesson: Lesson) -> str:
    task, wanted, held = lesson.task, lesson.wanted_hold, lesson.held
    assert task
    if task.box:
        return f"Pick {task.box.label} with ↑↓ or Enter, then lock it in with Enter."
    if task.move == "hint":
        return "Press H for a hint."
    if task.move == "nudge":
        odd = next(position for position in POSITIONS if position not in wanted)
        return f"Press N, then {odd + 1} for the odd die, then {task.face}."
    if keys := " ".join(f"[{position + 1}]" for position in sorted({*wanted} ^ {*held})):
        return f"Hold just the {task.face}s: press the keys under the dice, {keys}."
    roll = (
        "E for the Extra roll"
        if task.move == "extra"
        else "Space to roll the rest"
        if held
        else "Space to roll"
    )
    return f"Press {roll}."


def line_to_type(lesson: Lesson) -> str:
    task, dice = lesson.task, lesson.game.dice
    assert task
    if task.move == "nudge":
        return f"nudge {next(face for face in dice if face != task.face)} {task.face}"
    if faces := str(task.face) * len(lesson.wanted_hold):
        return f"{'extra' if task.move == 'extra' else 'keep'} {faces}"
    return f"score {task.box}" if task.box else task.move
