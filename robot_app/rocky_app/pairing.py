"""Who may connect: the robot's certificate, the one paired PC, and the code that changes that.

The code is spoken, and is never on the settings page or in the log. The whole network can read
both of those.
"""

from __future__ import annotations

import contextlib
import datetime
import hashlib
import hmac
import logging
import os
import secrets
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from rocky_link.code_exchange import DIGITS
from rocky_link.messages import Refusal

CODE_LIFE = 300.0  # s
GUESSES = 5  # that may be wrong, after which the app must be restarted

_log = logging.getLogger(__name__)


class RefusedError(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.explanation)
        self.why = why


class _Stored(msgspec.Struct, frozen=True):
    version: Literal[1]
    key: bytes
    certificate: bytes
    token_hash: bytes = b""  # the paired PC's


class Pairing:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._file, self._code_file = folder / "pairing.json", folder / "code.txt"
        self._clock = clock
        self._code, self._expiry, self._guesses = "", 0.0, 0
        try:
            self._stored = msgspec.json.decode(self._file.read_bytes(), type=_Stored)
        except (FileNotFoundError, msgspec.DecodeError) as error:
            _log.info("starting unpaired, with a new certificate (%s)", error)
            self._store(_new_identity())
        self.key = serialization.load_der_private_key(self._stored.key, None)
        self.certificate = x509.load_der_x509_certificate(self._stored.certificate)
        self.fingerprint = self.certificate.fingerprint(hashes.SHA256())

    @property
    def is_paired(self) -> bool:
        return bool(self._stored.token_hash)

    def admit(self, token: bytes) -> None:
        if not hmac.compare_digest(hashlib.sha256(token).digest(), self._stored.token_hash):
            raise RefusedError(Refusal.NOT_PAIRED)

    def code_to_say(self) -> str:
        """The same one until it is used or expires, so that asking again spoils nobody's."""
        if self._guesses >= GUESSES:
            raise RefusedError(Refusal.LOCKED)
        if self._clock() >= self._expiry:
            self._code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            self._expiry = self._clock() + CODE_LIFE
            with contextlib.suppress(OSError):  # for an owner who cannot hear it, but can log in
                _write_privately(self._code_file, f"{self._code}\n".encode())
        return self._code

    def code_to_check(self) -> str:
        """Each call counts as a wrong guess, until `use_code`."""
        if self._guesses >= GUESSES:
            raise RefusedError(Refusal.LOCKED)
        if self._clock() >= self._expiry:
            raise RefusedError(Refusal.NO_CODE)
        self._guesses += 1
        return self._code

    def use_code(self, code: str) -> None:
        """A code works once."""
        if not (self._code and hmac.compare_digest(code.encode(), self._code.encode())):
            raise RefusedError(Refusal.WRONG_CODE)
        self._code, self._expiry, self._guesses = "", 0.0, 0
        self._code_file.unlink(missing_ok=True)

    def pair(self) -> bytes:
        """A token for a new PC. The last one's stops working."""
        token = secrets.token_bytes(32)
        self._keep(hashlib.sha256(token).digest())
        return token

    def unpair(self) -> None:
        self._keep(b"")

    def _keep(self, token_hash: bytes) -> None:
        try:
            self._store(msgspec.structs.replace(self._stored, token_hash=token_hash))
        except OSError as error:
            raise RefusedError(Refusal.NOT_SAVED) from error

    def _store(self, stored: _Stored) -> None:
        _write_privately(self._file, msgspec.json.encode(stored))
        self._stored = stored


def _write_privately(file: Path, content: bytes) -> None:
    """Whole, even if the robot is switched off meanwhile."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    os.replace(draft.name, file)


def _new_identity() -> _Stored:
    """The PC pins this very certificate, so its name and dates mean nothing."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Rocky")
    dates = (datetime.datetime(2000, 1, 1), datetime.datetime(9999, 1, 1))
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates)
    der = serialization.Encoding.DER
    return _Stored(
        1,
        key.private_bytes(der, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        builder.sign(key, hashes.SHA256()).public_bytes(der),
    )
