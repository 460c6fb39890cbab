"""Copies of the memory file, and damaged files that were set aside."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import time
from pathlib import Path

from rocky_brain.memory import files

_DAYS = 3  # on which he learned something; the last backup of each is kept
_SMALL = 2_000_000  # bytes; a file up to this size is copied after every change
_PACE = 200_000  # bytes a second, on average, at which a larger one may be copied


class Backups:
    """Call whatever writes with `files.locked` held."""

    def __init__(self, live: Path) -> None:
        self._live = live
        self.folder = live.with_name("backups")
        #: Exists from just before an erasure until no copy holds what was erased.
        self.unfinished_erasure = live.with_name("memory.erasing")

    def newest_first(self) -> list[Path]:
        copies = self.folder.glob("memory-*.sqlite3")
        return sorted(copies, key=lambda copy: -copy.stat().st_mtime_ns)

    def is_due(self) -> bool:
        if not (copies := self.newest_first()):
            return True
        live, last = self._live.stat(), copies[0].stat()
        rested = live.st_size <= _SMALL or time.time() - last.st_ctime > live.st_size / _PACE
        return rested and live.st_mtime_ns != last.st_mtime_ns

    def take(self, label: str = "") -> None:
        """Make today's backup, or one with a label, which later ones do not push out."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        changed = self._live.stat().st_mtime_ns
        target = self.folder / f"memory-{label or time.strftime('%Y-%m-%d')}.sqlite3"
        with files.draft_of(target) as draft:
            with files.opened(self._live) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            with files.opened_draft(draft) as copy:
                # Most of what is pending is chatter, which must not outlast its settling.
                if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'pending'").fetchone():
                    copy.execute("DELETE FROM pending")
            os.utime(draft, ns=(changed, changed))  # the time of the last change that it holds
        for old in sorted(self.folder.glob("memory-????-??-??.sqlite3"))[:-_DAYS]:
            if old != target:  # the clock may have been put back
                old.unlink()

    def set_aside_damaged(self) -> Path:
        kept = self._live.with_name(f"memory.damaged-{time.time_ns() // 1_000_000}.sqlite3")
        return self._live.rename(kept)

    def start_afresh(self) -> None:
        """After an erasure, replace every copy by a new one.

        They are deleted and not edited, because nobody can tell what a damaged page still holds.
        """
        damaged = self._live.parent.glob("memory.damaged-*.sqlite3")
        drafts = (*self.folder.glob("memory-*.draft"), *self._live.parent.glob("memory.*.draft"))
        for copy in (*self.newest_first(), *damaged, *drafts):
            copy.unlink()
        self.unfinished_erasure.unlink(missing_ok=True)
        # The erasure has succeeded. If the disk is full, the next backup that is due will say so.
        with contextlib.suppress(OSError, sqlite3.Error):
            self.take()
