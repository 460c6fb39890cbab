"""Prints config/rocky.yaml."""

from rocky_bringup import parameter_files
from rocky_bringup.graph import SETTINGS

print(parameter_files.defaults(SETTINGS), end="")
