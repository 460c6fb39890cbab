"""A skill from a ROS node. Run it beside him with `./rocky exec python examples/lamp_node.py`."""

import contextlib

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.qos import DurabilityPolicy, QoSProfile

from rocky_interfaces.msg import Skill, SkillArgument
from rocky_interfaces.srv import RunSkill


def switch(request, response):
    state = request.values[0].text
    print(f"lamp {state}", flush=True)  # a real one would publish to the lamp here
    response.say, response.emote = f"The lamp is {state}.", "yes"
    return response


rclpy.init()
node = rclpy.create_node("lamp")
node.create_service(RunSkill, "/rocky/skills/run/switch_lamp", switch)
latched = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
offers = node.create_publisher(Skill, "/rocky/skills/offers", latched)
offers.publish(
    Skill(
        name="switch_lamp",
        does="switch the lamp on or off",
        examples=["Turn the lamp on.", "Switch off the lamp.", "Lights on, please."],
        arguments=[SkillArgument(name="state", choices=["on", "off"], required=True)],
    )
)
with contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
    rclpy.spin(node)
