"""The link to the robot app."""

from rocky_common.names import STATE, Service, Topic
from rocky_interfaces import msg, srv

LINK_STATE = Topic("rocky/link/state", msg.LinkState, STATE)
PAIR = Service("rocky/link/pair", srv.PairRobot)
UNPAIR = Service("rocky/link/unpair", srv.UnpairRobot)
