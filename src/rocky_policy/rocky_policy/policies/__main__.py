"""The process behind `policy:=`, which runs first light or a LeRobot checkpoint."""

import contextlib
import math
import os
import signal
import sys
from pathlib import Path

from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_policy.datasets.checkpoint import Checkpoint
from rocky_policy.policies import FIRST_LIGHT
from rocky_policy.policies.driving import Policy, driving
from rocky_policy.policies.first_light import FirstLight


def main(name: str) -> None:
    with contextlib.ExitStack() as stack:
        policy: Policy | None = None
        if name != FIRST_LIGHT:
            policy = stack.enter_context(Checkpoint(Path(name)))
        client = stack.enter_context(Client())
        client.wait_until_ready(["motion", "body"], math.inf)
        policy = policy or FirstLight.for_the_robot(client)
        # After "stop", motion ignores it until the owner releases him. Exiting would end the graph.
        with driving(client, policy, until_halted=False) as driven_for:
            print(f"{name} is driving him")
            client.wait(lambda: driven_for() is None, "the end", math.inf)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        main(sys.argv[1])
    except RockyError as error:
        print(error, file=sys.stderr)
        sys.exit(os.EX_CONFIG)
