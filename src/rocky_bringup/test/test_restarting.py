import asyncio
import os
import signal
import subprocess
import sys

from rocky_bringup import starter
from rocky_bringup.graph.description import Program
from rocky_bringup.restarting import BackOff, Watchdog
from rocky_common.supervision import Ending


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


def test_a_process_whose_heartbeat_stops_is_killed_and_its_next_life_is_told_why():
    beat_until_watched = (
        "from rocky_common.supervision import *; input(); send_heartbeat(); input()"
    )
    watchdog = Watchdog()
    command, variables = [sys.executable, "-c", beat_until_watched], os.environ | watchdog.variables

    async def watch(process):
        watching = asyncio.create_task(watchdog.watch(process.pid, second=0.001))
        await asyncio.sleep(0.1)
        assert not watching.done()  # it has yet to beat, as while it loads a model
        process.stdin.write(b"\n")
        await watching

    with subprocess.Popen(command, env=variables, stdin=subprocess.PIPE, bufsize=0) as process:
        asyncio.run(watch(process))
    assert (process.returncode, watchdog.ending(process.returncode)) == (-9, Ending.FREEZE)
    assert (Watchdog().ending(-9), Watchdog().ending(0)) == (Ending.CRASH, Ending.STOP)
