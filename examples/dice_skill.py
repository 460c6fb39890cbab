"""A whole skill. Copy it to ROCKY_HOME/skills/, and start him again."""

import random

from rocky_skills import Turn, skill


@skill("roll a die", ["Roll the dice.", "Throw a die for me.", "Roll a twenty sided die."])
async def roll_die(turn: Turn, sides: int = 6) -> str:
    if sides < 2:
        return "A die needs two sides or more."
    await turn.move("wiggle")
    turn.state["rolls"] = turn.state.get("rolls", 0) + 1
    return f"I rolled {random.randint(1, sides)}. That was roll {turn.state['rolls']}."
