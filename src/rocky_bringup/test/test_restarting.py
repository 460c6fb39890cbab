import asyncio
import os
import signal

from rocky_bringup import starter
from rocky_bringup.graph.description import Program
from rocky_bringup.restarting import BackOff


def test_one_that_keeps_dying_waits_ever_longer_until_it_has_lived_a_while():
    now = [0.0]
    back_off = BackOff(lambda: now[0])
    delays = []
    for life in [1, 1, 1, 1, 1, 1, 1, 60, 1]:
        now[0] += life
        delays.append(back_off.next_delay())
        now[0] += delays[-1]
    assert delays == [1, 2, 4, 8, 16, 30, 30, 0.5, 1]


def test_a_frozen_program_is_woken_to_stop_cleanly(tmp_path):
    script = f"trap 'touch {tmp_path}/clean; exit' TERM; echo $$ > {tmp_path}/pid; sleep 99 & wait"

    async def freeze_and_stop():
        tasks = starter.keep_running([Program("frozen", ("sh", "-c", script))], {})
        while not (pid := (tmp_path / "pid").exists() and (tmp_path / "pid").read_text()):
            await asyncio.sleep(0.01)
        os.kill(int(pid), signal.SIGSTOP)
        await starter.stop(tasks)

    asyncio.run(freeze_and_stop())
    assert (tmp_path / "clean").exists()
