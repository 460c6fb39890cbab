"""The moments in which someone may have been in danger. The conversation node serves them."""

from rocky_common.names import STATE, Service, Topic
from rocky_interfaces import msg, srv

DANGER_STATE = Topic("rocky/safety/state", msg.DangerState, STATE)
LIST_MOMENTS = Service("rocky/safety/list_moments", srv.ListDangerMoments)
FORGET_MOMENT = Service("rocky/safety/forget_moment", srv.Forget)
