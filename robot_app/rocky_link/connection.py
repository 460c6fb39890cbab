"""Messages over QUIC, which is TLS 1.3 on UDP.

Timely messages go as datagrams, so that a lost packet holds up nothing behind it. The others go in
order on one stream, each after its length.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from aioquic.asyncio.protocol import QuicConnectionProtocol
from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.congestion.base import register_congestion_control
from aioquic.quic.congestion.reno import RenoCongestionControl
from cryptography.hazmat.primitives.hashes import SHA256

from rocky_link import LinkError, messages
from rocky_link.messages import Message

SILENCE_LIMIT = 2.0  # s without a packet, after which a connection has ended
_STREAM = 0
_LENGTH_BYTES = 4
_SMALLEST_WINDOW = 64_000  # bytes: one picture, and the sound beside it
_LONGEST_WAIT = 0.03  # s for another message with which to share a packet


class _WifiCongestionControl(RenoCongestionControl):
    """Wi-Fi loses packets without being full. Backing off further would only delay the sound."""

    def on_packet_sent(self, **packet: Any) -> None:
        super().on_packet_sent(**packet)
        self.congestion_window = max(self.congestion_window, _SMALLEST_WINDOW)

    def on_packets_lost(self, **losses: Any) -> None:
        super().on_packets_lost(**losses)
        self.congestion_window = max(self.congestion_window, _SMALLEST_WINDOW)


register_congestion_control("wifi", _WifiCongestionControl)


def configuration(**options: Any) -> QuicConfiguration:
    return QuicConfiguration(
        alpn_protocols=[messages.PROTOCOL],
        congestion_control_algorithm="wifi",
        idle_timeout=SILENCE_LIMIT,
        max_datagram_frame_size=1500,
        **options,
    )


class Connection(QuicConnectionProtocol):
    """One end. It closes at the first thing that is not a message."""

    max_bytes = messages.MAX_BYTES

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.on_message: Callable[[Message], None] = lambda _: None
        #: The SHA-256 of the other end's certificate. Only the app has one.
        self.fingerprint = b""
        self.ended: events.ConnectionTerminated | None = None
        self._unread = b""
        self._streaming = self._receiving = False
        self._overdue: asyncio.TimerHandle | None = None

    def send(self, *outgoing: Message, hurry: bool = True) -> None:
        """Without `hurry` they wait for the next message, since packets are what costs CPU."""
        if self.quic_connection.is_closing():
            return
        for message in outgoing:
            data = messages.encode(message)
            if message.timely:
                self.quic_connection.send_datagram_frame(data)
            else:
                length = len(data).to_bytes(_LENGTH_BYTES, "big")
                self.quic_connection.send_stream_data(_STREAM, length + data)
        if hurry:
            self._flush()
        else:
            self._flush_soon()

    def datagram_received(self, data: Any, addr: Any) -> None:
        """Its acknowledgement waits too. aioquic would give each a packet of its own."""
        self._receiving = self._streaming
        try:
            super().datagram_received(data, addr)
        finally:
            self._receiving = False

    def transmit(self) -> None:
        if self._receiving:
            self._flush_soon()
        else:
            self._flush()

    def quic_event_received(self, event: events.QuicEvent) -> None:
        try:
            self._handle(event)
        except LinkError:
            self.close()

    def _flush(self) -> None:
        if self._overdue:
            self._overdue.cancel()
        self._overdue = None
        super().transmit()

    def _flush_soon(self) -> None:
        if self._overdue is None:
            self._overdue = asyncio.get_running_loop().call_later(_LONGEST_WAIT, self._flush)

    def _handle(self, event: events.QuicEvent) -> None:
        match event:
            case events.HandshakeCompleted(peer_certificates=[certificate, *_]):
                self.fingerprint = certificate.fingerprint(SHA256())
            case events.ConnectionTerminated():
                self.ended = event
            case events.DatagramFrameReceived():
                self._streaming = True
                self.on_message(messages.decode(event.data))
            case events.StreamDataReceived():
                self._read(event.data)

    def _read(self, data: bytes) -> None:
        self._unread += data
        while len(self._unread) >= _LENGTH_BYTES:
            end = _LENGTH_BYTES + int.from_bytes(self._unread[:_LENGTH_BYTES], "big")
            if end > self.max_bytes:
                self._unread = b""
                raise LinkError("a message is too long")
            if len(self._unread) < end:
                return
            whole, self._unread = self._unread[_LENGTH_BYTES:end], self._unread[end:]
            self.on_message(messages.decode(whole))
