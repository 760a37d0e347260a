"""What the lesson says at each of its tasks."""

from pipparlor_core.game.dice import POSITIONS, spaced
from pipparlor_core.play.training.lesson import Lesson, Task
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.playbook import WORDS, number_of

_TEACHING = {
    "goal": "Fill 13 boxes, one a turn, and score as high as you can. Five are filled for you here.",
    "hold": "A turn has up to three rolls. A playbook rule: hold a pair whose box is open, like these 5s.",
    "last roll": "A third 5! Three alike are worth holding too. There is one roll left.",
    "write": (
        "A turn ends by filling one open box. Beside each is what it would pay. Fives brings a bonus too."
    ),
    "bonus": (
        "Ones to Sixes have reached 63, and that earns a bonus of 35. Three of each face is just enough."
    ),
    "run": "Four in a row is a Small straight already. Hold it: a 1 or a 6 makes it Large, one time in 3.",
    "straight": "Five in a row! When you have a Large straight, take it at once.",
    "turn three": "Picking a box always says what it needs.",
    "sets": "Sixes is filled, but a high pair also pays well in Three of a kind.",
    "miss": "No luck yet.",
    "scratch": "Nothing fits, so a box must take a 0. That is a scratch, and Ones is the cheapest to lose.",
    "turn four": "One more turn, with help.",
    "hint": "The coach knows the best move in any position, and names its rule.",
    "follow": "After a hint, A sets the holds for you.",
    "third six": "A third 6.",
    "extra": "Out of rolls? You have two boosts, each once a game. One is a fourth roll.",
    "nudge": "The other boost turns one die to any face.",
    "five": "Five alike goes straight into Five of a kind, for 50.",
}
ENDING = (
    "A game is thirteen such turns. Every move here but the boosts came from the playbook: all twenty "
    "rules are under How to play."
)


def teaching(task: Task) -> str:
    return _TEACHING[task.topic]


def hint_words(lesson: Lesson) -> str:
    assert lesson.move
    why = (
        f"Playbook rule {number_of(rule)}: {WORDS[rule].title}."
        if (rule := lesson.rule)
        else "Five of a kind is still open, and worth a boost."
    )
    return f"Best: {move_words(lesson.move)}\n{why}"


def keys_to_press(lesson: Lesson) -> str:
    task, wanted, held = lesson.task, lesson.wanted_hold, lesson.held
    assert task
    if task.box:
        return f"Press Enter to pick {task.box.label}, and again to lock it in."
    if task.move == "hint":
        return "Press H for a hint."
    if task.move == "nudge":
        odd = next(position for position in POSITIONS if position not in wanted)
        return f"Press N, then {odd + 1} for the odd die, then {task.hold[0]}."
    if keys := " ".join(f"[{position + 1}]" for position in sorted({*wanted} ^ {*held})):
        return f"Hold just {spaced(task.hold)}: press {keys} under the dice."
    roll = (
        "E for the Extra roll"
        if task.move == "extra"
        else "Space to roll the rest"
        if held
        else "Space to roll"
    )
    return f"Press {roll}."


def line_to_type(lesson: Lesson) -> str:
    task, move = lesson.task, lesson.move
    assert task
    if move and task.move == "nudge":
        return f"nudge {spaced(move.dice)}"
    if task.hold and task.move != "hint":
        return f"{'extra' if task.move == 'extra' else 'keep'} {''.join(map(str, task.hold))}"
    return f"score {task.box}" if task.box else task.move
