"""All that the conversation node does to have skills."""

from __future__ import annotations

import asyncio
import random

from rocky_common import paths
from rocky_common.node import RockyNode
from rocky_skills.builtin.catalogue import add_built_in
from rocky_skills.builtin.sight import Sight
from rocky_skills.graph.body import GraphBody, GraphControls
from rocky_skills.graph.listing import Listing
from rocky_skills.language import units
from rocky_skills.plugins.mcp_skills import add_mcp_skills
from rocky_skills.plugins.python_skills import add_python_skills
from rocky_skills.plugins.ros_skills import RosSkills
from rocky_skills.runner import Runner

_UNITS_AFTER = 30.0  # s


def connect_skills(node: RockyNode, runner: Runner, chance: random.Random) -> None:
    add_built_in(runner, GraphBody(node), GraphControls(node), Sight(node), chance)
    folder = paths.home() / "skills"
    asyncio.run(add_python_skills(runner, folder, node.health))
    for server in add_mcp_skills(runner, folder / "mcp.yaml", node.health):
        node.resources.callback(server.close)
    RosSkills(node, runner)
    Listing(node, runner)
    # Once he has started, and before the first conversion has to wait for it.
    node.start_thread(lambda: node.stopping.wait(_UNITS_AFTER) or units.registry())
