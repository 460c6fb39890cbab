"""Both ends prove that they know the spoken code, without revealing it.

SPAKE2 gives an impostor one guess for each attempt, and an eavesdropper none. The robot's
certificate is part of the exchange, so it fails if someone in between has shown the PC another.
"""

from __future__ import annotations

import hmac

import spake2

from rocky_link import LinkError
from rocky_link.messages import PROTOCOL

DIGITS = 6
PC, ROBOT = b"pc", b"robot"


def checked_code(typed: str) -> str:
    code = "".join(typed.replace("-", " ").split())
    if not (len(code) == DIGITS and code.isascii() and code.isdigit()):
        raise LinkError(f"a code is {DIGITS} digits")
    return code


class Exchange:
    def __init__(self, side: bytes, code: str, fingerprint: bytes) -> None:
        kind = spake2.SPAKE2_A if side == PC else spake2.SPAKE2_B
        self._spake2 = kind(code.encode(), idA=PROTOCOL.encode(), idB=fingerprint)
        self._key = b""
        #: For the other end.
        self.opening: bytes = self._spake2.start()

    def finish(self, their_opening: bytes) -> None:
        try:
            self._key = self._spake2.finish(their_opening)
        except Exception as error:  # for a bad point, spake2 raises several kinds of its own
            raise LinkError("the other end does not follow the pairing protocol") from error

    def proof(self, side: bytes) -> bytes:
        """What that side sends to show that it has reached the same key."""
        assert self._key
        return hmac.digest(self._key, side, "sha256")

    def is_proof(self, side: bytes, proof: bytes) -> bool:
        return hmac.compare_digest(self.proof(side), proof)
