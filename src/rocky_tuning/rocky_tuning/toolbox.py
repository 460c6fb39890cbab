"""The live tools, for looking at: nothing here runs one."""

from __future__ import annotations

from pydantic import ValidationError

from rocky_brain.llm.language_model import ToolCall
from rocky_brain.tools.registry import Registry
from rocky_common.errors import unknown


class Toolbox:
    def __init__(self, registry: Registry) -> None:
        self.schemas = registry.schemas()
        self._arguments = {tool.name: tool.arguments for tool in registry}

    def fault(self, call: ToolCall) -> str:
        """Why the registry would refuse this call, if it would."""
        if call.name not in self._arguments:
            return str(unknown("tool", call.name, self._arguments))
        try:
            self._arguments[call.name].model_validate(call.arguments)
        except ValidationError as error:
            first = error.errors()[0]
            return f"{call.name}: {first['loc'][0]}: {first['msg']}"
        return ""
