import asyncio

from rocky_common.health import Level


def test_a_chore_gives_way_to_the_person_and_is_done_later(rocky):
    rocky.script({"off_path": True, "stall": 30})
    rocky.hear("I keep bees.")

    async def interrupt():
        chores = asyncio.create_task(rocky.mind.upkeep.catch_up())
        while not rocky.server.requests[-1].get("format"):
            await asyncio.sleep(0.005)
        rocky.mind.upkeep.anticipate("And")
        await chores

    rocky.run(interrupt())
    assert (rocky.prompt[-1], rocky.pending) == ("And", ["I keep bees."])
    rocky.script()
    rocky.idle()
    assert rocky.facts == []  # the person may still be speaking
    rocky.idle(60)
    assert rocky.facts == ["I keep bees"]


def test_after_the_chores_the_model_has_read_all_but_the_next_words(rocky):
    rocky.teach("I keep bees.")
    cached = rocky.prompt[:-1]
    rocky.hear("Hello.")
    assert rocky.prompt[:-1] == cached


def test_the_model_is_kept_warm_while_nobody_talks(rocky):
    rocky.idle()
    rocky.server.requests.clear()
    rocky.idle()
    assert not rocky.server.requests
    rocky.idle(300)
    assert len(rocky.server.requests) == 1


def test_a_failure_to_learn_is_reported_until_learning_works_again(rocky):
    rocky.script({"off_path": True, "fail": "out of memory"})
    rocky.teach("I keep bees.")
    report = rocky.health.report()
    assert "out of memory" in report.message
    assert "out of memory" in report.values["cannot_think"]
    rocky.script()
    rocky.idle(60)
    report = rocky.health.report()
    assert (rocky.facts, report.level, report.values["cannot_think"]) == (
        ["I keep bees"],
        Level.OK,
        "",
    )


def test_the_report_ends_when_the_words_that_failed_are_forgotten(rocky):
    rocky.idle()
    rocky.script({"off_path": True, "fail": "out of memory"})
    rocky.teach("The gate code is 4471.", "Forget the gate code.")
    assert rocky.health.report().level is Level.OK


def test_a_fault_in_learning_does_not_end_the_conversation(rocky, monkeypatch):
    monkeypatch.setattr(rocky.memory.facts, "add", None)
    rocky.teach("I keep bees.")
    assert "TypeError" in rocky.health.report().message
    assert (rocky.pending, rocky.hear("Hello.", "Good.").text) == (["I keep bees."], "Good.")
