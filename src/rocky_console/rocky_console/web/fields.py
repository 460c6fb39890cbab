"""What a request's fields must be to fit in a ROS message. The nodes check their length."""

from typing import Annotated

from fastapi import Body, Path, Query

_WHOLE = r"^[^\x00]*$"  # a ROS string would silently end at a NUL

Id = Annotated[int, Path(ge=0, lt=2**63)]
Offset = Annotated[int, Query(ge=0, lt=2**32)]
Search = Annotated[str, Query(pattern=_WHOLE)]
Text = Annotated[str, Body(embed=True, pattern=_WHOLE)]
Switch = Annotated[bool, Body(embed=True)]
Number = Annotated[float, Body(embed=True, allow_inf_nan=False)]
