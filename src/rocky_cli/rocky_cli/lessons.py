"""A lesson by hand, from a terminal."""

from __future__ import annotations

from typing import Any

from rocky_cli.motion_goals import run_goal
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import body
from rocky_common.stamps import read_seconds
from rocky_common.terminal import say
from rocky_policy.datasets.episodes import Episode
from rocky_policy.policies.observations import Observation, Observer

_PROMPTS = {
    "lowering": "he is lowering his head: hands off for now",
    "counting": "he is limp: lift his head, and wait for the fourth chord",
    "recording": "move him now, and hold him still when you are done",
    "taking_hold": "he is taking over: let go when you feel it",
}


def take(client: Client, max_seconds: float) -> Any:
    """The result of /rocky/record_move, with its notes printed."""

    def prompt(feedback: Any) -> None:
        if feedback.stage in _PROMPTS:
            say(_PROMPTS[feedback.stage])

    result = run_goal(client, body.RECORD_MOVE, prompt, max_seconds=max_seconds)
    for note in result.notes:
        say(f"part of it was {note}")
    return result


def recorded_take(client: Client, max_seconds: float, task: str) -> tuple[Any, Episode]:
    """Also what his joints and camera reported while he moved."""
    seen: list[Observation] = []
    with Observer(client, seen.append, pictures=True):
        result = take(client, max_seconds)
    began, ended = read_seconds(result.began), read_seconds(result.ended)
    moving = [each for each in seen if began <= each.time <= ended]
    if len(moving) < 2:
        raise RockyError("no joint states arrived during the take: is the link to the robot down?")
    return result, Episode.of(moving, task)
