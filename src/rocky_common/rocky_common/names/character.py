"""Choosing and editing who he is. The conversation node serves these."""

from rocky_common.names import Service
from rocky_interfaces import srv

LIST_CHARACTERS = Service("rocky/character/list", srv.ListCharacters)
SET_CHARACTER = Service("rocky/character/set", srv.SetCharacter)
