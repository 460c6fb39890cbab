"""Installs an optional set of packages. `rocky_common.extras` runs this.

Standard output holds the path of the set's Python, or else the reason for failing.
"""

import argparse
import sys

from rocky_env import layout, packages
from rocky_env.steps import SetupError

parser = argparse.ArgumentParser(prog="python -m rocky_env", description=__doc__)
parser.add_argument("name", help="a file of env/requirements, without .txt")
parser.add_argument("--apart", action="store_true", help="into an environment of its own")
parser.add_argument("--check", action="store_true", help="fail if it is not installed already")
options = parser.parse_args()

try:
    if options.check and not packages.is_installed(options.name):
        raise SetupError(f"{options.name} is not installed")
    if options.apart:
        print(packages.install_apart(options.name))
    else:
        packages.install(options.name)
        print(layout.PYTHON)
except (SetupError, OSError) as error:
    print(error)
    sys.exit(1)
