"""ChatML, as the template that Ollama serves for the catalogue's models and for tuned ones."""

START, END, CALL = "<|im_start|>", "<|im_end|>", "<tool_call>"
#: The role of a user who has not finished. Reading ahead would waste six tokens on closing it.
STILL_SPEAKING = "still_speaking"

# Tool calls have the form that SmolLM2 was trained on. A last message of the assistant's is left
# open, for the model to continue.
TEMPLATE = """\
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

STOCK = TEMPLATE % _TOOLS
#: SmolLM3 reasons aloud unless each of its turns begins with an empty thought.
NOT_THINKING = STOCK.replace("assistant\n", "assistant\n<think>\n\n</think>\n").replace(
    "{{ .Content }}", '{{ if eq .Role "assistant" }}<think>\n\n</think>\n{{ end }}{{ .Content }}'
)
