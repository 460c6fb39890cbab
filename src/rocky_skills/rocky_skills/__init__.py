"""What Rocky can be asked to do. These names are the public API: see docs/skills.md."""

from rocky_common.errors import RockyError
from rocky_skills.prompts import Prompt
from rocky_skills.request import Request, Sure, agreed
from rocky_skills.skills import Skill, skill
from rocky_skills.turn import Turn, UnansweredError

__all__ = [
    "Prompt",
    "Request",
    "RockyError",
    "Skill",
    "Sure",
    "Turn",
    "UnansweredError",
    "agreed",
    "skill",
]
