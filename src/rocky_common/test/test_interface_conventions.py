"""What holds for every name, action and service."""

import importlib
import pkgutil

import pytest
import rclpy

from rocky_common import names
from rocky_common.errors import ErrorCode, RockyError, error_fields, unknown
from rocky_common.node import Endpoints
from rocky_interfaces import action, srv

RESULTS = [
    getattr(kind, part)
    for module, part in ((action, "Result"), (srv, "Response"))
    for kind in vars(module).values()
    if hasattr(kind, part)
]


def test_every_name_is_relative():
    found = pkgutil.iter_modules(names.__path__, f"{names.__name__}.")
    modules = [names, *(importlib.import_module(each.name) for each in found)]
    declared = [
        each.name
        for module in modules
        for each in vars(module).values()
        if isinstance(each, names.Topic | names.Service | names.Action)
    ]
    assert "joint_states" in declared
    assert [name for name in declared if name.startswith("/")] == []


@pytest.mark.parametrize("result", RESULTS, ids=lambda kind: kind.__name__)
def test_an_error_has_a_code_whose_number_is_the_same_everywhere(result):
    fields = result.get_fields_and_field_types()
    assert ("error" in fields) == ("error_code" in fields)
    if "error" in fields:
        declared = {code: getattr(result, code.name, None) for code in ErrorCode}
        assert None not in (declared[ErrorCode.NONE], declared[ErrorCode.UNKNOWN])
        assert all(number in (code, None) for code, number in declared.items())


def test_a_result_carries_only_codes_that_it_declares():
    result = action.PlayEmote.Result
    assert error_fields(result, unknown("emote", "ye", ["yes"]))["error_code"] == result.NOT_FOUND
    fields = error_fields(result, RockyError("it is dark", ErrorCode.NO_PICTURE))
    assert fields == {"error_code": result.UNKNOWN, "error": "it is dark"}


@pytest.mark.parametrize(
    ("namespace", "frame_id"), [("/", "head"), ("/left", "left/head"), ("/a/b", "a/b/head")]
)
def test_frames_are_prefixed_with_the_namespace(namespace, frame_id):
    context = rclpy.Context()
    rclpy.init(args=[], context=context)
    node = Endpoints("framed", namespace=namespace, context=context)
    try:
        assert (node.header("head").frame_id, node.header().frame_id) == (frame_id, "")
        assert node.local_frame(frame_id) == node.local_frame("head") == "head"
        assert node.local_frame("other/head") != "head"
    finally:
        node.destroy_node()
        context.shutdown()
