"""Where sound comes from. The daemon reads the microphone array, and keeps the latest answer."""

from __future__ import annotations

import http.client
import json
import math

from rocky_link.messages import Direction


class DirectionReader:
    def __init__(self, host: str, port: int, timeout: float = 0.3) -> None:
        self._daemon = http.client.HTTPConnection(host, port, timeout=timeout)

    def read(self) -> Direction | None:
        """None if it cannot be read now."""
        try:
            self._daemon.request("GET", "/api/state/doa")
            reading = json.load(self._daemon.getresponse())
            # The array counts from the left ear, and hears what is behind as if it were ahead.
            found = Direction(math.pi / 2 - reading["angle"], bool(reading["speech_detected"]))
        except (OSError, http.client.HTTPException):
            self._daemon.close()  # the next request connects again
            return None
        except (ValueError, TypeError, KeyError):
            return None
        return found if abs(found.azimuth) < math.tau else None
