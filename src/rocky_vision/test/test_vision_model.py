"""The real vision model, on both engines."""

import asyncio
import contextlib

import numpy as np
import pytest

from rocky_models import sight_models
from rocky_models.ollama_server import private_server
from rocky_vision.looking.vision_model import VisionModel
from rocky_vision.vision.settings import VisionSettings


@pytest.mark.parametrize("engine", ["embedded", pytest.param("ollama", marks=pytest.mark.heavy)])
def test_he_sees_a_red_disc(engine):
    async def ollama_url():
        return url

    rows, columns = np.ogrid[-240:240, -320:320]
    picture = np.full((480, 640, 3), 255, np.uint8)
    picture[np.hypot(rows, columns) < 150] = (220, 0, 0)
    with contextlib.ExitStack() as stack:
        url = ""
        if engine == "ollama":
            stack.enter_context((server := private_server()).running())
            url = server.url
        name = sight_models.vision_model("", engine, url)
        model = VisionModel(VisionSettings(vision_model=name, look_timeout=170), ollama_url)
        seen = asyncio.run(model(picture, ""))
    assert seen.colour == "red"
