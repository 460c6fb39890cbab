"""Versions, the daemon, the nodes and their models."""

from __future__ import annotations

import os
import platform
from collections.abc import Iterator, Mapping
from importlib import metadata
from typing import Any

import httpx

from rocky_bridge import pairing
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.findings import Finding, Verdict, judged
from rocky_common.health import Level, Report
from rocky_link import APP_NAME

_LIBRARIES = ("rclpy", "reachy-mini", "faster-whisper", "piper-tts", "onnxruntime", "numpy")
_VERDICTS = {Level.OK: Verdict.OK, Level.WARN: Verdict.WARN, Level.ERROR: Verdict.FAIL}
_SHOWN = ("backend", "model", "device", "state")


def versions() -> Iterator[Finding]:
    system = platform.freedesktop_os_release().get("PRETTY_NAME", "Linux")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    machine = (
        f"{system}, {platform.machine()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GB"
    )
    yield Finding(Verdict.OK, "machine", machine)
    own = f"Rocky {_version('rocky-bringup')}, Python {platform.python_version()}"
    yield Finding(Verdict.OK, "versions", own)
    yield Finding(Verdict.OK, "libraries", ", ".join(f"{n} {_version(n)}" for n in _LIBRARIES))


def robot(address: DaemonAddress) -> Finding:
    """Before Rocky is started."""
    return _app(address) if address.through_app else daemon(address)


def _app(address: DaemonAddress) -> Finding:
    try:
        pairing.check(address)
    except RockyError as error:
        return Finding(Verdict.FAIL, "robot app", str(error))
    return Finding(Verdict.OK, "robot app", "it answers, and is paired with this PC")


def daemon(address: DaemonAddress) -> Finding:
    status = _fetch(f"{address.url}/api/daemon/status")
    if not status:
        return Finding(Verdict.FAIL, "daemon", address.unreachable)
    simulated = status.get("simulation_enabled") or status.get("mockup_sim_enabled")
    kind = "simulated" if simulated else "Wireless" if status.get("wireless_version") else "Lite"
    detail = f"{status.get('version')} ({kind}), {status.get('state')}"
    if status.get("state") != "running":
        return judged("daemon", detail, status.get("error") or "switch the robot on in its app")
    # Its lock keeps apps from one another, but not from Rocky, who is only a client of the SDK.
    app = _fetch(f"{address.url}/api/apps/current-app-status")
    if app.get("state") in ("starting", "running"):
        if app.get("info", {}).get("name") == APP_NAME:
            advice = f"the Rocky app is running; use it with `./rocky pair {address.host}`"
            return judged("daemon", detail, f"{advice}, or stop it")
        return judged("daemon", detail, "a robot app is running; stop it first")
    sdk, warnings = _version("reachy-mini"), []
    if str(status.get("version")).split(".")[:2] != sdk.split(".")[:2]:
        warnings.append(f"Rocky's SDK is {sdk}")
    if _fetch(f"{address.url}/api/apps/startup-app").get("startup_app"):
        warnings.append("a touch of an antenna would launch its start-up app, so unset that")
    if status.get("media_released"):
        warnings.append("another program has taken its sound and camera, so restart it")
    return judged("daemon", detail, "; ".join(warnings), Verdict.WARN)


def nodes(health: Mapping[str, Report]) -> Iterator[Finding]:
    for name, report in sorted(health.items()):
        facts = [report.values[key] for key in _SHOWN if report.values.get(key)]
        if url := report.values.get("ollama_url"):
            facts.append(_placement(url, report.values.get("model", "")))
        if report.level is not Level.OK:
            facts.append(report.message)
        verdict = _VERDICTS[report.level] if report.values["ready"] == "true" else Verdict.FAIL
        yield Finding(verdict, name, ", ".join(facts) or report.message)


def _placement(url: str, name: str) -> str:
    for model in _fetch(f"{url}/api/ps").get("models", []):
        if model["name"].lower() in (name.lower(), f"{name.lower()}:latest") and model.get("size"):
            share = model.get("size_vram", 0) / model["size"]
            return f"{share:.0%} on the GPU" if share else "on the CPU"
    return "no weights loaded"


def _fetch(url: str) -> dict[str, Any]:
    try:
        answer = httpx.get(url, timeout=5, trust_env=False).raise_for_status().json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        return {}
    return answer if isinstance(answer, dict) else {}


def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return "missing"
