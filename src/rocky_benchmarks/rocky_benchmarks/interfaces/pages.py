"""The console in Chromium, without its 3D view, which `rocky bench console` times."""

from __future__ import annotations

from functools import partial

from rocky_benchmarks.interfaces.load import Load, Note, median_time
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_testing.browser import address, chromium

#: Each tab, and what is there only once it has been filled.
_TABS = {
    "talk": "#no-3d",
    "memory": "#entries > *",
    "play": "#emotes > *",
    "health": "#nodes > *",
    "settings": "#set-model option",
}


def time_pages(load: Load, client: Client, note: Note) -> None:
    root = address(client)
    with chromium() as browser:
        page = browser.new_page()

        def visit(tab: str, _: int) -> None:
            page.goto("about:blank")
            page.goto(f"{root}/#{tab}")
            page.locator(_TABS[tab]).first.wait_for(state="attached")

        def fetch(path: str, _: int, body: bytes | None = None) -> None:
            answer = page.request.fetch(root + path, method="POST" if body else "GET", data=body)
            if not answer.ok:
                raise RockyError(f"{path}: {answer.text()}")

        for tab in _TABS:
            note(f"page #{tab}", median_time(partial(visit, tab)))
        note("page: export", median_time(partial(fetch, "/api/memory/export")))
        merge = partial(fetch, "/api/memory/import", body=load.export().read_bytes())
        note("page: import, mostly known already", median_time(merge, 1))
