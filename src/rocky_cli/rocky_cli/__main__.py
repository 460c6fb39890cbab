"""The entry point behind ./rocky."""

import sys

from rocky_cli.commands import dispatch
from rocky_common.errors import RockyError

COMMANDS = {
    "sim": "run Rocky without a robot",
    "robot": "run Rocky on a Reachy Mini",
    "pair": "pair this PC with the Rocky app on a robot",
    "unpair": "undo that",
    "service": "run `rocky robot` as a user service",
    "setup": "download and build now, so that the next start works offline",
    "ask": "say one thing to the running Rocky",
    "chat": "type with the running Rocky",
    "memory": "list, search, add, forget, export or import what he has learned",
    "people": "list, add, rename or forget the members of the household",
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
#: A robot does without these packages.
_OPTIONAL = {
    "tune": "rocky_tuning.commands",
    "gate": "rocky_tuning.commands",
    "bench": "rocky_benchmarks.commands",
    "test": "rocky_testing.commands",
}
_EPILOG = (
    "Commands talk to the Rocky who runs with this ROCKY_HOME. "
    "To reach one in another namespace, set ROCKY_NAMESPACE."
)

if __name__ == "__main__":
    try:
        dispatch("rocky", COMMANDS, "rocky_cli.commands", sys.argv[1:], _OPTIONAL, _EPILOG)
    except (RockyError, OSError) as error:
        sys.exit(f"rocky: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
