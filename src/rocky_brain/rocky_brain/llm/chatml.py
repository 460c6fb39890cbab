"""ChatML, twice: as the template that Ollama serves, and as the same text for training."""

from __future__ import annotations

import json
from collections.abc import Sequence

from rocky_brain.llm.language_model import Message
from rocky_brain.llm.tuned import Card

START, END, CALL = "<|im_start|>", "<|im_end|>", "<tool_call>"
#: The role of a user who has not finished. Reading ahead would waste six tokens on closing it.
STILL_SPEAKING = "still_speaking"

# Tool calls have the form that SmolLM2 was trained on. A last message of the assistant's is left
# open, for the model to continue.
_TEMPLATE = """\
{{- range $i, $m := .Messages }}<|im_start|>
{{- if eq .Role "tool" "still_speaking" }}user{{ else }}{{ .Role }}{{ end }}
{{ .Content }}
{{- if and (eq $i 0) $.Tools }}%s
{{- end }}
{{- if .ToolCalls }}<tool_call>[{{ range $j, $c := .ToolCalls }}{{ if $j }}, {{ end }}\
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>
{{- end }}
{{- if lt 1 (len (slice $.Messages $i)) }}<|im_end|>
{{ else if not (eq .Role "assistant" "still_speaking") }}<|im_end|>
<|im_start|>assistant
{{ end }}{{ end }}\
"""
_TOOLS = """
You can call these tools:
<tools>{{ json $.Tools }}</tools>
To call one, write <tool_call>[{"name": "NAME", "arguments": {}}]</tool_call>"""

STOCK = _TEMPLATE % _TOOLS


def tuned(card: Card) -> str:
    """It describes no tool, but must mention them, or Ollama would not parse the model's calls."""
    return card.as_comment() + _TEMPLATE % ""


def spans(messages: Sequence[Message]) -> list[tuple[str, bool]]:
    """The text that `tuned` makes of them, in parts, each with whether the model writes it."""
    parts = []
    for message in messages:
        role = "user" if message.role == "tool" else message.role
        parts += [(f"{START}{role}\n", False)]
        parts += [(message.content + _calls(message) + END, role == "assistant"), ("\n", False)]
    return parts


def _calls(message: Message) -> str:
    calls = ", ".join(
        f'{{"name": "{call.name}", "arguments": '
        f"{json.dumps(call.arguments, ensure_ascii=False, separators=(',', ':'))}}}"
        for call in message.calls
    )
    return calls and f"{CALL}[{calls}]</tool_call>"
