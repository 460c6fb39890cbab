"""A robot on a second host: the vendor's daemon, which installs and starts the app itself."""

from __future__ import annotations

import contextlib
import hashlib
import json
import shutil
import site
import subprocess
import sys
import tempfile
import threading
import time
import venv
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import psutil
from PIL import Image

from rocky_benchmarks.sight_scenes import portrait
from rocky_bringup.simulators import vendor_daemon
from rocky_common import extras
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_link import APP_NAME, PORT
from rocky_system_tests.drills.network_link import PC, ROBOT, NetworkLink, second_host
from rocky_testing.simulators import running

APP = DaemonAddress(ROBOT, PORT, through_app=True)
_SPACE = f"rocky/{APP_NAME}"
_COMMIT = "0" * 40
# Run as a program, since the daemon listens on its own host's loopback alone, as a Lite's does.
_REQUEST = (
    "import http.client, sys; link = http.client.HTTPConnection('127.0.0.1', 8000, timeout=60);"
    "link.request(*sys.argv[1:], {'Content-Type': 'application/json'});"
    "print(link.getresponse().read().decode())"
)


def app_folder() -> Path:
    if not ((checkout := extras.checkout()) and (checkout / "robot_app").is_dir()):
        raise RockyError("the robot app's drills need a clone")
    return checkout / "robot_app"


class AppHost:
    def __init__(self, wire: NetworkLink, home: Path, daemon: int) -> None:
        self.wire, self._home, self._daemon = wire, home, psutil.Process(daemon)

    def ask(self, method: str, path: str, body: object = None) -> Any:
        """The daemon's answer, or None."""
        request = [sys.executable, "-IS", "-c", _REQUEST, method, f"/api/{path}", json.dumps(body)]
        done = subprocess.run([*self.wire.on_second_host, *request], capture_output=True)
        return None if done.returncode else json.loads(done.stdout)

    def install_app(self) -> None:
        _until(lambda: (self.ask("GET", "daemon/status") or {}).get("state") == "running", "itself")
        app = {"name": APP_NAME, "source_kind": "hf_space", "url": f"/spaces/{_SPACE}"}
        job = f"apps/job-status/{self.ask('POST', 'apps/install', app)['job_id']}"
        _until(lambda: self.ask("GET", job)["status"] in ("done", "failed"), "the install")
        if (ended := self.ask("GET", job))["status"] == "failed":
            raise RockyError(f"the daemon did not install the app: {ended['logs'][-5:]}")

    def start_app(self) -> None:
        def listens() -> bool:
            if (status := self.ask("GET", "apps/current-app-status"))["state"] == "error":
                raise RockyError(f"the app has failed: {status['error']}")
            return f":{PORT:04X} " in Path(f"/proc/{self._daemon.pid}/net/udp").read_text()

        self.ask("POST", f"apps/start-app/{APP_NAME}")
        _until(listens, "the app")

    @property
    def process(self) -> psutil.Process:
        return next(p for p in self._daemon.children() if f"{APP_NAME}.main" in p.cmdline())

    @property
    def code(self) -> str:
        """The one that he last said."""
        return (self._home / ".config" / APP_NAME / "code.txt").read_text()


@contextlib.contextmanager
def app_host() -> Iterator[AppHost]:
    """With the app running. Its camera sees a face, to the left of the middle."""
    with tempfile.TemporaryDirectory() as folder, second_host(ROBOT) as wire, _hub() as hub:
        home = Path(folder)
        view = Image.new("RGB", (640, 360), "gray")
        view.paste(Image.fromarray(portrait()), (60, 70))
        view.save(home / "view.jpg")
        program = vendor_daemon.program(8000, physics=False)
        variables = {
            **program.variables,
            "HOME": folder,
            "XDG_CONFIG_HOME": f"{folder}/.config",
            "PYTHONPATH": "",
            "HF_HOME": folder,
            "HF_ENDPOINT": hub,
            "HF_HUB_OFFLINE": "0",
            "no_proxy": "*",
            "HF_HUB_DISABLE_PROGRESS_BARS": "1",
            # Without uv on its path the daemon uses pip, which finds the libraries installed.
            "PATH": "/usr/bin:/bin",
            "PIP_NO_INDEX": "1",
            "PIP_NO_BUILD_ISOLATION": "0",
            "ROCKY_CAMERA_SOURCE": f"filesrc location={folder}/view.jpg ! jpegdec "
            "! imagefreeze is-live=true",
        }
        command = (*wire.on_second_host, _python_over_ours(home / "venv"), *program.command[1:])
        command += ("--log-level", "ERROR")
        with running(replace(program, command=command, variables=variables)) as daemon:
            host = AppHost(wire, home, daemon.pid)
            host.install_app()
            host.start_app()
            yield host


def _python_over_ours(folder: Path) -> str:
    """Of an environment that sees our libraries, and keeps what is installed to itself."""
    venv.create(folder, symlinks=True)
    (next(folder.glob("lib/*/site-packages")) / "ours.pth").write_text(site.getsitepackages()[0])
    return str(folder / "bin" / "python")


@contextlib.contextmanager
def _hub() -> Iterator[str]:
    """Serves the app as a Hugging Face Space, since the daemon's API installs nothing else."""
    with tempfile.TemporaryDirectory() as copy:
        built = shutil.ignore_patterns("__pycache__", "build", "*.egg-info", ".*")
        space = shutil.copytree(app_folder(), Path(copy, "space"), ignore=built)
        files = {str(f.relative_to(space)): f.read_bytes() for f in space.rglob("*") if f.is_file()}
    with ThreadingHTTPServer((PC, 0), partial(_Space, files)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{PC}:{server.server_port}"
        finally:
            server.shutdown()


class _Space(BaseHTTPRequestHandler):
    def __init__(self, files: dict[str, bytes], *arguments: Any) -> None:
        self._files = files
        super().__init__(*arguments)

    def do_HEAD(self) -> bytes:
        if "/resolve/" in self.path:
            body = self._files[self.path.partition(f"/{_COMMIT}/")[2]]
        elif "/tree/" in self.path:
            files = [(name, len(content)) for name, content in self._files.items()]
            tree = [{"type": "file", "path": n, "size": size, "oid": n} for n, size in files]
            body = json.dumps(tree).encode()
        else:
            names = [{"rfilename": name} for name in self._files]
            body = json.dumps({"id": _SPACE, "sha": _COMMIT, "siblings": names}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("X-Repo-Commit", _COMMIT)
        self.end_headers()
        return body

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_: object) -> None:
        """Quietly."""


def _until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 180
    while not condition():
        if time.monotonic() > deadline:
            raise RockyError(f"timed out while the daemon started {what}")
        time.sleep(0.5)
