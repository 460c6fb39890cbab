"""ChatML, as the template that Ollama serves for the catalogue's models and for tuned ones."""

START, END = "<|im_start|>", "<|im_end|>"
#: The role of a user who has not finished. Reading ahead would waste six tokens on closing it.
STILL_SPEAKING = "still_speaking"

# A last message of the assistant's is left open, for the model to continue.
STOCK = """\
{{- range $i, $m := .Messages }}<|im_start|>
{{- if eq .Role "still_speaking" }}user{{ else }}{{ .Role }}{{ end }}
{{ .Content }}
{{- if lt 1 (len (slice $.Messages $i)) }}<|im_end|>
{{ else if not (eq .Role "assistant" "still_speaking") }}<|im_end|>
<|im_start|>assistant
{{ end }}{{ end }}\
"""
#: SmolLM3 reasons aloud unless each of its turns begins with an empty thought.
NOT_THINKING = STOCK.replace("assistant\n", "assistant\n<think>\n\n</think>\n").replace(
    "{{ .Content }}", '{{ if eq .Role "assistant" }}<think>\n\n</think>\n{{ end }}{{ .Content }}'
)
