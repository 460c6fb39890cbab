"""A stand-in language model that speaks Ollama's protocol, so that the real client is tested.

    python -m rocky_brain.llm.scripted_ollama PORT

It repeats what it heard, in character, and scripted_jobs.py answers the mind's jobs. `PUT /script`
with a JSON list of `Rule`s changes that, and `GET /requests` lists the latest chat requests, each
with how many tokens were sent before it ended.
"""

from __future__ import annotations

import contextlib
import json
import math
import re
import sys
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from rocky_brain.llm import scripted_jobs

MODEL = "scripted"


@dataclass(frozen=True)
class Rule:
    when: str = ""  # applies to a request whose last message contains this
    off_path: bool = False  # for requests with a JSON schema, in place of replies
    say: str = ""
    #: For `choose`, in place of replies: each option's probability. With no such rule, and for no
    #: job of the mind's, the first option is chosen.
    chances: dict[str, float] = field(default_factory=dict)
    fail: str = ""  # an error, sent after `say` if there is one
    stall: float = 0.0  # s before the first token
    token_seconds: float = 0.0
    timed: list[tuple[float, str]] = field(default_factory=list)  # each token, after a wait in s
    linger: float = 0.0  # s between the last token and the end

    def tokens(self) -> list[tuple[float, str]]:
        words = re.findall(r"\s*(?:\w+|\S)", self.say)
        return self.timed or [(self.token_seconds if i else 0.0, w) for i, w in enumerate(words)]


class ScriptedOllama(ThreadingHTTPServer):
    def __init__(self, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.rules: list[Rule] = []
        self.template = ""
        self.capabilities = ["completion"]
        self.requests: deque[dict[str, Any]] = deque(maxlen=100)

    def rule_for(self, request: dict[str, Any]) -> Rule:
        choosing = is_choice(request)
        if request.get("options", {}).get("num_predict") == 1 and not choosing:
            return Rule(say="Ready")  # only a prefill
        heard = request["messages"][-1].get("content", "")
        words = " ".join(re.findall(r"[\w']+", re.sub(r"(?m)^\[.*\]$", "", heard))[:8])
        echo = Rule(say=f"Understand. You say {words}. You teach Rocky more, question?")
        off_path = bool(request.get("format"))
        rules = [rule for rule in self.rules if rule.when in heard]
        usual = scripted_jobs.answer(request["messages"][0].get("content", ""), heard)
        if choosing:
            return next((x for x in rules if x.chances), Rule(chances={usual: 1} if usual else {}))
        fitting = (rule for rule in rules if rule.off_path == off_path and not rule.chances)
        return next(fitting, Rule(say=usual or "{}") if off_path else echo)


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedOllama
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        models = {"models": [{"name": f"{MODEL}:latest", "model": f"{MODEL}:latest"}]}
        pages = {"/api/tags": models, "/api/ps": models, "/api/version": {"version": "0.0.0"}}
        self._respond((pages | {"/requests": list(self.server.requests)}).get(self.path))

    def do_PUT(self) -> None:
        self.server.rules = [Rule(**rule) for rule in self._body()]
        self._respond({})

    def do_POST(self) -> None:
        if (request := self._body()) is None:  # it was cancelled between its head and its body
            return
        if self.path == "/api/chat":
            with contextlib.suppress(ConnectionError):  # how a client stops generation
                self._chat(request)
        else:
            shown = {
                "capabilities": self.server.capabilities,
                "model_info": {},
                "template": self.server.template,
            }
            self._respond(shown if self.path == "/api/show" else None)

    def _chat(self, request: dict[str, Any]) -> None:
        rule = self.server.rule_for(request)
        request.update(tokens_sent=0, ended=False)
        self.server.requests.append(request)
        time.sleep(rule.stall)
        if rule.fail and not rule.say:
            self._respond({"error": rule.fail}, 500)
            return
        try:
            if not request.get("stream", True):
                whole = _choice(request, rule) if is_choice(request) else _part(rule.say)
                self._respond(whole | {"done": True})
                return
            self._begin(200, "application/x-ndjson")
            for wait, token in rule.tokens():
                time.sleep(wait)
                self._write(_part(token))
                request["tokens_sent"] += 1
            time.sleep(rule.linger)
            self._write({"error": rule.fail} if rule.fail else _part("", done=True))
        finally:
            request["ended"] = True

    def _body(self) -> Any:
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])) or "null")

    def _respond(self, content: object, status: int = 200) -> None:
        self._begin(404 if content is None else status, "application/json")
        self._write({"error": "not found"} if content is None else content)

    def _begin(self, status: int, kind: str) -> None:
        self.send_response_only(status)
        self.send_header("Content-Type", kind)
        self.end_headers()

    def _write(self, content: object) -> None:
        self.wfile.write(json.dumps(content).encode() + b"\n")


def is_choice(request: dict[str, Any]) -> bool:
    """`choose` asks for the likeliest first tokens, and failing that for one of an enum."""
    return bool(request.get("top_logprobs")) or "enum" in (request.get("format") or {})


def _choice(request: dict[str, Any], rule: Rule) -> dict[str, Any]:
    if schema := request.get("format"):
        return _part(json.dumps(max(schema["enum"], key=lambda each: rule.chances.get(each, 0))))
    top = [{"token": token, "logprob": math.log(p)} for token, p in rule.chances.items() if p > 0]
    return _part("") | {"logprobs": [{"token": "", "logprob": 0, "top_logprobs": top}]}


def _part(text: str, *, done: bool = False) -> dict[str, Any]:
    message = {"role": "assistant", "content": text}
    return {"model": MODEL, "message": message, "done": done}


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        ScriptedOllama(int(sys.argv[1])).serve_forever()
