"""Skills on a whole graph, with the three kinds of plug-in added by the manual's own steps."""

import os
import re
import signal
import subprocess
import sys
from math import degrees
from pathlib import Path

import pytest
from rcl_interfaces.srv import GetParameters

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import Service, body, skills, turn
from rocky_motion.messages import read_pose

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "skills.md").read_text()
STEPS = re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)
RUN_BESIDE = "./rocky exec python "


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    steps = "".join(step for step in STEPS if not step.startswith("./rocky"))
    variables = os.environ | {"ROCKY_HOME": str(home)}
    subprocess.run(["bash", "-ec", steps], cwd=ROOT, env=variables, check=True)
    return home


@pytest.fixture(scope="module")
def client(home):
    with running_graph(home, models="scripted"), Client() as connected:
        yield connected


def ask(client, text):
    return client.send(turn.CONVERSE, text=text, silent=True).result().reply


def await_skills(client, is_right):
    lists = client.collect(skills.SKILLS)
    client.wait(lambda: lists and is_right({x.name for x in lists[-1].skills}), "the skills")
    return lists[-1].skills


def test_the_example_file_is_short_is_the_one_shown_and_runs(client):
    source = (ROOT / "examples" / "dice_skill.py").read_text()
    assert len(source.splitlines()) < 30
    assert source.split('"""')[2].strip() in MANUAL
    assert re.fullmatch(r"Rocky rolled [1-6]\. That was roll 1\.", ask(client, "Roll the dice."))


def test_a_ros_node_offers_a_skill_for_as_long_as_it_runs(client):
    [example] = [step.removeprefix(RUN_BESIDE).strip() for step in STEPS if RUN_BESIDE in step]
    with subprocess.Popen([sys.executable, example], cwd=ROOT, stdout=subprocess.PIPE) as lamp:
        try:
            await_skills(client, lambda names: "switch_lamp" in names)
            assert ask(client, "Turn the lamp on.") == "Lamp is on."
            assert lamp.stdout.readline() == b"lamp on\n"
        finally:
            lamp.send_signal(signal.SIGINT)
    await_skills(client, lambda names: "switch_lamp" not in names)


def test_the_tools_of_an_mcp_server_are_skills_and_he_asks_before_a_destructive_one(client, model):
    model.script({"off_path": True, "say": '{"item": "eggs"}'})
    assert ask(client, "Add eggs to the shopping list.") == "Eggs is on list."
    assert "Shall" in ask(client, "Empty the shopping list.")
    ask(client, "No.")
    assert ask(client, "Read the shopping list.") == "List has eggs."


def test_the_page_of_what_to_say_has_an_example_of_every_built_in_skill(client):
    page = (ROOT / "docs" / "what-to-say.md").read_text()
    built_in = [x for x in await_skills(client, bool) if x.topic != "Plug-ins"]
    assert [x.name for x in built_in if f'"{x.examples[0]}"' not in page] == []


def test_he_turns_when_asked_and_says_so_when_he_cannot(client):
    states = client.collect(body.BODY_STATE)
    ask(client, "Look left.")
    client.wait(lambda: states and degrees(read_pose(states[-1]).yaw) > 30, "him to turn")
    client.call(body.STOP, data=True)
    assert "cannot move" in ask(client, "Do a dance.")
    client.call(body.STOP, data=False)


def test_louder_and_slower_reach_their_nodes_and_are_saved(client, home):
    ask(client, "Be louder.")
    ask(client, "Talk slower.")
    volume = client.call(Service("/audio_io/get_parameters", GetParameters), names=["volume"])
    assert volume.values[0].double_value == 1.25
    assert "speed: 0.85" in (home / "settings.yaml").read_text()


def test_a_timer_rings_in_a_turn_of_his_own_and_another_is_cancelled_by_its_id(client):
    records, lists = client.collect(turn.TURN_RECORD), client.collect(skills.REMINDERS)
    ask(client, "Remind me to water the plants at six.")
    ask(client, "Set a timer for one second.")
    [rang] = client.wait(lambda: [x for x in records if "ring" in x.tools], "the timer")
    assert (rang.heard, rang.spoken) == ("", "Your timer for 1 second is done.")
    client.wait(lambda: [x.is_timer for x in lists[-1].reminders] == [False], "the list")
    assert client.call(skills.CANCEL_REMINDER, id=lists[-1].reminders[0].id).error == ""
    assert "No" in ask(client, "What reminders do I have?")
