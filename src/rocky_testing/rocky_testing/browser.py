"""The console in a real Chromium, for tests and benchmarks."""

from __future__ import annotations

import contextlib
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

from rocky_client.client import Client
from rocky_common.errors import RockyError

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 375, "height": 560}
_PATIENCE = 60_000  # ms; the machine may be busy
# Lists the texts that come and go by themselves, which a test that polls for them could miss.
_NOTE_PASSING_TEXTS = """
const shown = new Set();
new MutationObserver(() => {
  for (const each of document.querySelectorAll("#toast, #lesson-stage, .playing")) {
    shown.add(each.textContent);
  }
  document.documentElement.dataset.shown = [...shown].join("\\n");
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""


@contextlib.contextmanager
def chromium(microphone: Path | None = None, *, draws: bool = False) -> Iterator[Browser]:
    """A browser with a fake camera, whose microphone plays a WAV once each time it is opened.

    Without a GPU, WebGL costs a core, so it is on only with `draws`.
    """
    program = shutil.which("chromium")
    if program is None:
        raise RockyError("this needs Chromium: apt install chromium")
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    flags += ["--enable-unsafe-swiftshader" if draws else "--disable-3d-apis"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@contextlib.contextmanager
def window(browser: Browser, size: Any = DESKTOP, **options: Any) -> Iterator[BrowserContext]:
    """For a test's tabs. An uncaught error in any of them fails the test."""
    expect.set_options(timeout=_PATIENCE)
    errors: list[object] = []
    with browser.new_context(viewport=size, reduced_motion="reduce", **options) as context:
        context.set_default_timeout(_PATIENCE)
        context.add_init_script(_NOTE_PASSING_TEXTS)
        context.on("weberror", lambda failure: errors.append(failure.error))
        yield context
    assert not errors, errors


def expect_shown(page: Page, pattern: str) -> None:
    """Wait until a page in a `window` has shown such a toast, lesson stage or playing emote."""
    expect(page.locator("html")).to_have_attribute("data-shown", re.compile(pattern, re.MULTILINE))


def address(client: Client) -> str:
    client.wait_until_ready(["console"])
    return client.health["console"].values["address"]


def button(scope: Page | Locator, name: str) -> Locator:
    return scope.get_by_role("button", name=name, exact=True)


def show_panel(page: Page, name: str) -> None:
    page.get_by_role("tab", name=name).click()


def type_to_him(page: Page, text: str) -> None:
    show_panel(page, "Talk")
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def memory_zip(**files: Sequence[Mapping[str, object]]) -> bytes:
    """An export to import. Each keyword is a file, whose records get an id and a time."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, records in files.items():
            lines = (
                json.dumps({"id": number, "created_at": "2026-05-01T12:00:00Z", **record}) + "\n"
                for number, record in enumerate(records)
            )
            zipped.writestr(f"{name}.jsonl", "".join(lines))
    return buffer.getvalue()
