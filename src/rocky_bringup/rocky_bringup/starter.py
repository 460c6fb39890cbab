"""Runs a graph description where `ros2 launch` is not installed: start, log, restart, stop."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import signal
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import Iterable, Mapping
from pathlib import Path

from ament_index_python.packages import get_package_prefix

from rocky_bringup import restarting
from rocky_bringup.graph import claim, prepare, resolve
from rocky_bringup.graph.description import Graph, Node, Profile, Program, ros_arguments
from rocky_common import network
from rocky_common.errors import RockyError

Tasks = list[asyncio.Task[None]]


def start(profile: Profile, given: Mapping[str, str]) -> None:
    """Set up what these launch arguments need, and run their graph."""
    arguments = resolve(profile, given)
    claim(arguments)
    asyncio.run(run(prepare(arguments)))


async def run(graph: Graph) -> None:
    """Run until SIGINT or SIGTERM, or until a process finds that it cannot work."""
    variables = {**graph.variables, **network.join(graph.peer)}
    signalled = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, signalled.set)
    nodes = keep_running((_as_program(node, graph.namespace) for node in graph.nodes), variables)
    programs = keep_running(graph.programs, variables)
    asked = asyncio.create_task(signalled.wait())
    done, _ = await asyncio.wait([asked, *nodes, *programs], return_when="FIRST_COMPLETED")
    # Nodes stop first, since they still use the programs: the body lies down through its daemon.
    await stop(nodes)
    await stop(programs)
    for finished in done:
        finished.result()


def keep_running(programs: Iterable[Program], variables: Mapping[str, str]) -> Tasks:
    """A task for each, which ends only with a RockyError or when it is stopped."""
    return [asyncio.create_task(_keep_running(program, variables)) for program in programs]


async def stop(tasks: Tasks) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _as_program(node: Node, namespace: str) -> Program:
    executable = Path(get_package_prefix(node.package), "lib", node.package, node.name)
    command = [str(executable), *ros_arguments(namespace), "--disable-external-lib-logs"]
    for name, value in node.parameters.items():
        command += ["-p", f"{name}:={json.dumps(value, ensure_ascii=False)}"]
    return Program(node.name, tuple(command), niceness=node.niceness)


async def _keep_running(program: Program, variables: Mapping[str, str]) -> None:
    back_off, watchdog = restarting.BackOff(), restarting.Watchdog()
    while True:
        status, last_line = await _run_once(program, variables, watchdog)
        if status == os.EX_CONFIG:
            raise RockyError(f"{program.name}: {last_line.removeprefix('FATAL: ')}")
        if not program.restart:
            await asyncio.Event().wait()
        ending = watchdog.ending(status)
        print(f"[{program.name}] ended with status {status} ({ending}); restarting it", flush=True)
        watchdog = restarting.Watchdog(ending)
        await asyncio.sleep(back_off.next_delay())


async def _run_once(
    program: Program, variables: Mapping[str, str], watchdog: restarting.Watchdog
) -> tuple[int, str]:
    with program.log.open("w") if program.log else contextlib.nullcontext(PIPE) as output:
        process = await asyncio.create_subprocess_exec(
            *restarting.prefix(program.niceness),
            *program.command,
            env={**os.environ, **variables, **program.variables, **watchdog.variables},
            stdin=DEVNULL,
            stdout=output,
            stderr=STDOUT,
            process_group=0,
            limit=2**24,
        )
    relay = asyncio.create_task(_relay(program.name, process))
    watching = asyncio.create_task(watchdog.watch(process.pid))
    try:
        await _ended(process)
    finally:
        watching.cancel()
        await _stop(process)
    return await process.wait(), await relay


async def _ended(process: Process) -> None:
    """Unlike `Process.wait`, this does not also wait for orphans that hold the output open."""
    while process.returncode is None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), 0.5)


async def _relay(name: str, process: Process) -> str:
    line = ""
    while process.stdout and (raw := await process.stdout.readline()):
        line = raw.decode(errors="replace").rstrip()
        print(line if name == "rocky" else f"[{name}] {line}", flush=True)
    return line


async def _stop(process: Process) -> None:
    with contextlib.suppress(ProcessLookupError, TimeoutError):
        if process.returncode is None:
            # Not Process.terminate, which can reap the process behind asyncio's back.
            os.kill(process.pid, signal.SIGTERM)
            os.kill(process.pid, signal.SIGCONT)  # a frozen one could not act on the first
        await asyncio.wait_for(_ended(process), restarting.STOP_TIMEOUT)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)  # and whatever it left behind
    await process.wait()
