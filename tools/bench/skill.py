"""Whether the skill figure is honest: rivals' games, measured as a person's are."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from pipparlor_core.coach.skill import SKILL_GAMES
from pipparlor_core.folders import Folders
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.opponent import Opponent
from pipparlor_core.strategy.rivals.figures import measured
from tools.bench.measure import Figure

GAMES = 200


def figures(home: Path) -> Iterator[Figure]:
    for level in Level:
        nova = Computer(Rival.NOVA, level)
        parlor = Parlor(Folders.under(home)._replace(data=home / level))
        stand_in, skills, scores = Opponent(parlor.solutions, PARLOR, nova), [], []
        for number in range(1, GAMES + 1):
            match = parlor.tables.start(
                Setup(Mode.SOLO, (Player("Nova"),), PARLOR, f"skill {level} {number}")
            )
            while not match.is_over:
                match.make(stand_in.step(match.game).moves[-1])
            scores.append(match.game.card.total)
            if number % SKILL_GAMES == 0:
                parlor.statistics().learn_skill(lambda share: None)
                skill = parlor.trainer.past_games.on(PARLOR).skill(boosts=False)
                assert skill
                skills.append(skill.figure)
        truth = measured(PARLOR, nova).mean
        detail = (
            f"skill {fmean(skills):.1f} ({min(skills):.0f} to {max(skills):.0f} by 20 games), "
            f"true {truth:.1f}, scores {fmean(scores):.1f}"
        )
        yield Figure(
            f"skill's distance from Nova's average at {level.title()}", abs(fmean(skills) - truth), 5, detail
        )
