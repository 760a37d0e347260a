"""What the lesson says at each of its tasks."""

from pipparlor_core.game.dice import POSITIONS, spaced
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.training.lesson import Lesson, Task
from pipparlor_tui.text.advice import best_move_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.playbook import WORDS, number_of

ENDING = Phrase(
    "A game is thirteen such turns. The rules that you followed are in the playbook, under How to play."
)


def teaching(task: Task) -> str:
    texts = {
        "goal": tr("Fill 13 boxes, one a turn, and score as high as you can. Five are filled for you here."),
        "hold": tr(
            "A turn has up to three rolls. A playbook rule: hold a pair whose box is open, like these 5s."
        ),
        "last roll": tr("A third 5! Three alike are worth holding too. There is one roll left."),
        "write": (
            tr(
                "A turn ends by filling one open box. Beside each is what it would pay. "
                "Fives brings a bonus too."
            )
        ),
        "bonus": (
            tr(
                "Ones to Sixes have reached 63, and that earns a bonus of 35. "
                "Three of each face is just enough."
            )
        ),
        "run": tr(
            "Four in a row is a Small straight already. Hold it: a 1 or a 6 makes it Large, one time in 3."
        ),
        "straight": tr("Five in a row! When you have a Large straight, take it at once."),
        "turn three": tr("Picking a box always says what it needs."),
        "sets": tr("Sixes is filled, but a high pair also pays well in Three of a kind."),
        "miss": tr("No luck yet."),
        "scratch": tr(
            "Nothing fits, so a box must take a 0. That is a scratch, and Ones is the cheapest to lose."
        ),
        "turn four": tr("One more turn, with help."),
        "hint": tr("The coach knows the best move in any position, and names its rule."),
        "follow": tr("After a hint, A sets the holds for you."),
        "third six": tr("A third 6."),
        "extra": tr("Out of rolls? You have two boosts, each once a game. One is a fourth roll."),
        "nudge": tr("The other boost turns one die to any face."),
        "five": tr("Five alike goes straight into Five of a kind, for 50."),
    }
    return texts[task.topic]


def hint_words(lesson: Lesson) -> str:
    assert lesson.move
    why = (
        tr("Playbook rule {number}: {title}.", number=number_of(rule), title=WORDS[rule].title)
        if (rule := lesson.rule)
        else tr("Five of a kind is still open, and worth a boost.")
    )
    return "\n".join((best_move_words(lesson.move), why))


def keys_to_press(lesson: Lesson) -> str:
    task, wanted, held = lesson.task, lesson.wanted_hold, lesson.held
    assert task
    if task.box:
        return tr("Press Enter to pick {box}, and again to lock it in.", box=task.box.usual_name)
    if task.move == "hint":
        return tr("Press H for a hint.")
    if task.move == "nudge":
        odd = next(position for position in POSITIONS if position not in wanted)
        return tr("Press N, then {key} for the odd die, then {face}.", key=odd + 1, face=task.hold[0])
    if keys := " ".join(f"[{position + 1}]" for position in sorted({*wanted} ^ {*held})):
        return tr("Hold just {dice}: press {keys} under the dice.", dice=spaced(task.hold), keys=keys)
    if task.move == "extra":
        return tr("Press E for the Extra roll.")
    return tr("Press Space to roll the rest.") if held else tr("Press Space to roll.")


def line_to_type(lesson: Lesson) -> str:
    task, move = lesson.task, lesson.move
    assert task
    if move and task.move == "nudge":
        return f"nudge {spaced(move.dice)}"
    if task.hold and task.move != "hint":
        return f"{'extra' if task.move == 'extra' else 'keep'} {''.join(map(str, task.hold))}"
    return f"score {task.box}" if task.box else task.move
