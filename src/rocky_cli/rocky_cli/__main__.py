"""The entry point behind ./rocky."""

import sys

from rocky_cli.commands import dispatch
from rocky_common.errors import RockyError
from rocky_env.steps import SetupError

COMMANDS = {
    "sim": "run Rocky without a robot",
    "robot": "run Rocky on a Reachy Mini",
    "setup": "download and build now, so that the next start works offline",
    "ask": "say one thing to the running Rocky",
    "chat": "type with the running Rocky",
    "memory": "list, search, add, forget, export or import what he has learned",
    "prompt": "print the system prompt in use",
    "doctor": "check the machine and the robot",
    "view": "watch the robot in Rerun",
    "move": "teach him moves, run policies, record datasets",
    "bag": "replay a recording as a regression test",
    "tune": "train a LoRA on his character",
    "gate": "judge a tuned model beside the stock one, and promote it",
    "bench": "measure speed and quality",
    "test": "run the linter, the type checker and the tests",
    "exec": "run a command in Rocky's environment, on his network settings",
}

if __name__ == "__main__":
    try:
        dispatch("rocky", COMMANDS, "rocky_cli.commands", sys.argv[1:])
    except (RockyError, SetupError, OSError) as error:
        sys.exit(f"rocky: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
