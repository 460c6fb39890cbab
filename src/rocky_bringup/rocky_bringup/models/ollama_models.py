"""Gets a model into Ollama: from its library, or from the Hugging Face hub."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path

import httpx
import ollama
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from rocky_common import catalogue, hub
from rocky_common.errors import RockyError

HUB_FILES = (
    "model*.safetensors",
    "config.json",
    "generation_config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
)

# ChatML, with tool calls in the form that SmolLM2 was trained on. A last message of the
# assistant's is left open, for the model to continue.
_TEMPLATE = """\
{{- range $i, $m := .Messages }}<|im_start|>
{{- if eq .Role "tool" }}user{{ else }}{{ .Role }}{{ end }}
{{ .Content }}
{{- if and (eq $i 0) $.Tools }}
You can call these tools:
<tools>{{ json $.Tools }}</tools>
To call one, write <tool_call>[{"name": "NAME", "arguments": {}}]</tool_call>
{{- end }}
{{- if .ToolCalls }}<tool_call>[{{ range $j, $c := .ToolCalls }}{{ if $j }}, {{ end }}\
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>
{{- end }}
{{- if lt 1 (len (slice $.Messages $i)) }}<|im_end|>
{{ else if ne .Role "assistant" }}<|im_end|>
<|im_start|>assistant
{{ end }}{{ end }}\
"""


class OllamaModels:
    def __init__(self, url: str) -> None:
        self._client = ollama.Client(url, trust_env=False)

    def find(self, name: str) -> str | None:
        with failures(name):
            present = {str(each.model).casefold() for each in self._client.list().models}
            if not present & {name.casefold(), f"{name}:latest".casefold()}:
                return None
            # An earlier Rocky may have imported it with another template.
            if name in catalogue.IMPORTED and self._client.show(name).template != _TEMPLATE:
                self._client.create(name, from_=name, template=_TEMPLATE)
        return name

    def fetch(self, name: str) -> str:
        with failures(name):
            if name in catalogue.IMPORTED:
                self._import(name, hub.download(name, HUB_FILES))
            else:
                _show_progress(name, self._client.pull(name, stream=True))
        return name

    def _import(self, name: str, folder: Path) -> None:
        files = [file for pattern in HUB_FILES for file in folder.glob(pattern)]
        with Console(stderr=True).status(f"copying {name} into Ollama"):
            blobs = {file.name: self._client.create_blob(file) for file in files}
        steps = self._client.create(
            name,
            files=blobs,
            quantize="q8_0",
            template=_TEMPLATE,
            parameters={"stop": ["<|im_end|>", "<|im_start|>"]},
            stream=True,
        )
        _show_progress(name, steps)


def _show_progress(name: str, steps: Iterator[ollama.ProgressResponse]) -> None:
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task(name, total=None)
        for step in steps:
            progress.update(bar, total=step.total, completed=step.completed)


@contextlib.contextmanager
def failures(name: str) -> Iterator[None]:
    try:
        yield
    except (ollama.ResponseError, ConnectionError, httpx.HTTPError) as error:
        cause = " ".join(str(getattr(error, "error", error)).split())
        raise RockyError(f"Ollama cannot get {name}: {cause}") from error
