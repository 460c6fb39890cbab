"""The `rocky` command that pip installs.

The wheel holds the source tree. Set-up builds inside that tree, and site-packages may be read-only,
so the command keeps a copy in ROCKY_CACHE and hands over to the copy's own `./rocky`.
"""

from __future__ import annotations

import os
import shutil
import sys
import zlib
from pathlib import Path
from typing import NoReturn

from .platforms import require_linux

_BUNDLED = Path(__file__).resolve().parents[2]
_COMPILED = shutil.ignore_patterns("__pycache__")


def main() -> NoReturn:
    require_linux()
    sys.path.insert(0, str(_BUNDLED / "src" / "rocky_common"))
    from rocky_common import paths

    copy = paths.cache() / "installed" / f"{zlib.crc32(os.fsencode(_BUNDLED)):08x}"
    try:
        refresh(_BUNDLED, copy)
    except OSError as error:
        sys.exit(f"rocky: cannot unpack into {copy}: {error}")
    os.execv(sys.executable, [sys.executable, str(copy / "rocky"), *sys.argv[1:]])


def refresh(bundled: Path, copy: Path) -> None:
    """Bring the copy up to date after an upgrade, and keep the environment that is built in it."""
    import fcntl  # Windows has none

    copy.mkdir(parents=True, exist_ok=True)
    installed_at = str((bundled / "rocky").stat().st_ctime_ns)
    with (copy / "installed_at").open("a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)
        stamp.seek(0)
        if stamp.read() == installed_at:
            return
        stamp.truncate(0)
        for folder in ("env", "src"):
            shutil.rmtree(copy / folder, ignore_errors=True)
        shutil.copytree(bundled, copy, ignore=_COMPILED, dirs_exist_ok=True)
        stamp.write(installed_at)
