"""What he can be asked to do, and his timers and reminders."""

from rclpy.qos import DurabilityPolicy, QoSProfile

from rocky_common.names import STATE, Service, Topic
from rocky_interfaces import msg, srv

_EVERY_OFFER = QoSProfile(depth=200, durability=DurabilityPolicy.TRANSIENT_LOCAL)

SKILLS = Topic("rocky/skills/list", msg.Skills, STATE)
#: Any node may publish here. One publisher can offer many skills.
OFFERS = Topic("rocky/skills/offers", msg.Skill, _EVERY_OFFER)

REMINDERS = Topic("rocky/reminders/list", msg.Reminders, STATE)
CANCEL_REMINDER = Service("rocky/reminders/cancel", srv.Forget)


def run_skill(name: str) -> Service:
    """Served by the node that offers this skill."""
    return Service(f"rocky/skills/run/{name}", srv.RunSkill)
