"""The open pages: what each is sent, and which one is Rocky's microphone, speaker and camera."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any


class Feed(Enum):
    """Topics that are followed together, and only while some page has a use for them."""

    EVENTS = auto()
    JOINTS = auto()
    SPEAKER = auto()


@dataclass(eq=False)
class Page:
    send: Callable[[str | bytes], object]
    draws: bool = False  # it is on screen, and can draw in 3D


class Audience:
    """Not thread-safe: it lives on the executor."""

    def __init__(self) -> None:
        #: Is told which feeds are wanted, whenever that may have changed.
        self.follow: Callable[[frozenset[Feed]], None] = lambda _: None
        self._pages: list[Page] = []
        self._states: dict[tuple[str, str], str] = {}
        #: The one page whose sound and pictures are used, and which plays his voice.
        self.seated: Page | None = None

    def join(self, page: Page) -> None:
        self._pages.append(page)
        for text in self._states.values():
            page.send(text)
        self._tell_seat(page)
        self._update_feeds()

    def leave(self, page: Page) -> None:
        self._pages.remove(page)
        if page is self.seated:
            self.seat(None)
        self._update_feeds()

    def seat(self, page: Page | None) -> None:
        self.seated = page
        for each in self._pages:
            self._tell_seat(each)
        self._update_feeds()

    def set_drawing(self, page: Page, draws: bool) -> None:
        page.draws = draws
        self._update_feeds()

    def tell(self, kind: str, content: Any) -> None:
        """An event, for the pages that are open now."""
        if self._pages:
            self._send_to_all(encode(kind, content))

    def show(self, kind: str, content: Any, about: str = "") -> None:
        """A state, which is sent when it changes, and to each page that joins."""
        text = encode(kind, content)
        if text != self._states.get((kind, about)):
            self._states[kind, about] = text
            self._send_to_all(text)

    def pose(self, angles: dict[str, float]) -> None:
        text = encode("joints", angles)
        for page in self._pages:
            if page.draws:
                page.send(text)

    def play(self, samples: bytes) -> None:
        if self.seated:
            self.seated.send(samples)

    def _send_to_all(self, text: str) -> None:
        for page in self._pages:
            page.send(text)

    def _tell_seat(self, page: Page) -> None:
        taken = "yours" if page is self.seated else "taken"
        page.send(encode("seat", taken if self.seated else "free"))

    def _update_feeds(self) -> None:
        wanted = {
            Feed.EVENTS: bool(self._pages),
            Feed.JOINTS: any(page.draws for page in self._pages),
            Feed.SPEAKER: self.seated is not None,
        }
        self.follow(frozenset(feed for feed in Feed if wanted[feed]))


def encode(kind: str, content: Any) -> str:
    return json.dumps([kind, content], separators=(",", ":"))
