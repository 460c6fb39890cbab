"""The listening socket and, for the local network, the certificate and token that protect it."""

from __future__ import annotations

import errno
import secrets
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.whole_files import write_whole

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class HttpListener:
    listener: socket.socket
    address: str
    token: str | None = None
    certificate: Path | None = None  # with its private key


def open_listener(port: int, *, lan: bool) -> HttpListener:
    listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    if not lan:
        return HttpListener(listener, f"http://{LOOPBACK}:{port}")
    folder = paths.home() / "console"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        address = f"https://{_lan_host()}:{port}"
        return HttpListener(listener, address, _token(folder), _certificate(folder))
    except (OSError, subprocess.CalledProcessError) as error:
        raise RockyError(f"console_lan:=true cannot be set up: {error}") from error


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        cause = "is in use, perhaps by another Rocky"
        cause = cause if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise RockyError(f"port {port} {cause}: choose another with console_port:=") from error
    # Connections inherit this. Without it, a frame of audio can wait 40 ms for company.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _lan_host() -> str:
    addresses = subprocess.check_output(["hostname", "-I"], text=True).split()
    return next((address for address in addresses if "." in address), LOOPBACK)


def _token(folder: Path) -> str:
    """Kept, so that a phone stays signed in when Rocky restarts."""
    file = folder / "token"
    if not (file.exists() and file.read_text().strip()):
        write_whole(file, secrets.token_urlsafe(24).encode(), private=True)
    return file.read_text().strip()


def _certificate(folder: Path) -> Path:
    """Away from loopback, browsers lend their microphone only to an encrypted page."""
    file = folder / "certificate.pem"
    if not file.exists():
        request = "openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj /CN=Rocky -keyout -"
        made = subprocess.run(request.split(), capture_output=True, check=True)
        write_whole(file, made.stdout, private=True)
    return file
