"""Every skill in this package."""

from __future__ import annotations

import random

from rocky_skills.builtin import clock, reminder_list, reminders
from rocky_skills.builtin.abilities import ability_skills
from rocky_skills.builtin.arithmetic import calculate
from rocky_skills.builtin.body import body_skills
from rocky_skills.builtin.controls import Controls, control_skills
from rocky_skills.builtin.own_motion import WatchedBody
from rocky_skills.builtin.sight import Sight, sight_skills
from rocky_skills.games.catalogue import game_skills
from rocky_skills.ports import Body
from rocky_skills.runner import Runner


def add_built_in(
    runner: Runner, body: Body, controls: Controls, sight: Sight, chance: random.Random
) -> None:
    runner.surroundings.body = watched = WatchedBody(body, sight, runner)
    runner.add(
        *body_skills(body, chance),
        *control_skills(controls),
        *clock.SKILLS,
        *reminders.SKILLS,
        *reminder_list.list_skills(runner.store),
        calculate,
        *sight_skills(sight),
        watched.what_happened,
        *game_skills(runner.matcher, sight, chance),
        *ability_skills(lambda: runner.skills, chance),
    )
