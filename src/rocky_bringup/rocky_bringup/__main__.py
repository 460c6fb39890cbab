"""`python -m rocky_bringup [name:=value…]` is `rocky sim` without the command line's package."""

import sys

from rocky_bringup import starter
from rocky_bringup.graph.description import Profile
from rocky_common.errors import RockyError

try:
    starter.start(Profile.SIM, dict(word.split(":=", 1) for word in sys.argv[1:]))
except RockyError as error:
    sys.exit(f"rocky: {error}")
