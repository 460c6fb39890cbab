"""The graph description as `launch` actions."""

from __future__ import annotations

import asyncio
import contextlib
import os
from collections.abc import Mapping
from typing import Any

from launch.event_handlers import OnProcessStart
from launch_ros.actions import Node as NodeAction

from launch import LaunchContext, actions, events
from rocky_bringup import graph, restarting, starter
from rocky_bringup.graph.description import REMAPPINGS, Graph, Node, Profile
from rocky_common import downloads, network
from rocky_common.errors import RockyError


def declare_arguments(profile: Profile) -> list[Any]:
    return [
        actions.DeclareLaunchArgument(
            argument.name,
            default_value=argument.default_for(profile),
            description=argument.description,
            choices=argument.choices or None,
        )
        for argument in graph.ARGUMENTS
    ]


def start_graph(profile: Profile) -> Any:
    def start(context: LaunchContext) -> list[Any]:
        graph.refuse_near_misses(word.partition(":=")[0] for word in context.argv)
        given = {each.name: context.launch_configurations[each.name] for each in graph.ARGUMENTS}
        pushed = context.launch_configurations.get("ros_namespace")  # by PushRosNamespace
        if pushed and not given["namespace"].startswith("/"):
            given["namespace"] = f"{pushed}/{given['namespace']}"
        arguments = graph.resolve(profile, given)
        graph.claim(arguments)
        with downloads.forbidden():
            return to_actions(graph.prepare(arguments))

    return actions.OpaqueFunction(function=start)


def to_actions(described: Graph) -> list[Any]:
    variables = {**described.variables, **network.join(described.peer)}
    nodes = [_RestartedNode(node, described.namespace, variables) for node in described.nodes]

    async def run_programs(context: LaunchContext) -> None:
        # `launch` signals all its processes at once, and these must outlast the nodes.
        programs = starter.keep_running(described.programs, variables)
        failed: set[asyncio.Task[None]] = set()
        with contextlib.suppress(asyncio.CancelledError):  # which is how a shutdown arrives
            failed, _ = await asyncio.wait(programs, return_when=asyncio.FIRST_COMPLETED)
            await context.emit_event(events.Shutdown(reason="a program cannot run"))
        while running := [end for node in nodes if (end := node.ending) and not end.done()]:
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.wait(running)
        await starter.stop(programs)
        for program in failed:
            program.result()

    starts = [action for node in nodes for action in node.begin_life()]
    return [*starts, actions.OpaqueCoroutine(coroutine=run_programs)]


class _RestartedNode:
    """`respawn=True` has one fixed delay, so each life of a node is an action of its own."""

    def __init__(self, node: Node, namespace: str, variables: Mapping[str, str]) -> None:
        self._node, self._namespace, self._variables = node, namespace, variables
        self._back_off = restarting.BackOff()
        self._watchdog = restarting.Watchdog()

    @property
    def ending(self) -> asyncio.Future[None] | None:
        """Done once the present process has ended; None before it has started."""
        future: asyncio.Future[None] | None = self._action.get_asyncio_future()
        return future

    def begin_life(self) -> list[Any]:
        self._action = NodeAction(
            package=self._node.package,
            executable=self._node.name,
            exec_name=self._node.name,
            namespace=self._namespace,
            remappings=REMAPPINGS,
            parameters=[dict(self._node.parameters)],
            additional_env={**self._variables, **self._watchdog.variables},
            output="screen",
            prefix=" ".join(restarting.prefix(self._node.niceness)),
            sigterm_timeout=str(restarting.STOP_TIMEOUT),
            sigkill_timeout="0",
            on_exit=self._on_exit,
        )
        started = OnProcessStart(target_action=self._action, on_start=self._on_start)
        return [actions.RegisterEventHandler(started), self._action]

    def _on_start(self, event: Any, context: LaunchContext) -> None:
        self._watching = context.asyncio_loop.create_task(self._watchdog.watch(event.pid))

    def _on_exit(self, event: Any, context: LaunchContext) -> list[Any]:
        self._watching.cancel()
        if context.is_shutdown:
            return []
        if event.returncode == os.EX_CONFIG:
            raise RockyError(f"{self._node.name} cannot run as it is configured: see its last line")
        self._watchdog = restarting.Watchdog(self._watchdog.ending(event.returncode))
        return [actions.TimerAction(period=self._back_off.next_delay(), actions=self.begin_life())]
