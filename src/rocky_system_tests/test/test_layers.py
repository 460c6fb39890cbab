"""Which package may import which, and which folder of the brain. It reads source, and runs none."""

import ast
import functools
import graphlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

SOURCES = Path(__file__).parents[2]
PACKAGES = sorted(file.parent.name for file in SOURCES.glob("*/setup.py"))
NODE_PACKAGES = {f"rocky_{name}" for name in "audio brain bridge console motion vision".split()}
BELOW_THE_NODES = {
    f"rocky_{name}" for name in "common interfaces link models people skills".split()
}
FOR_DEVELOPERS = {f"rocky_{name}" for name in "benchmarks system_tests testing tuning".split()}
DEVELOPERS_LIBRARIES = set("hypothesis jiwer mcap peft pipecat playwright psutil pytest".split())
#: Debian's libraries. The others have no rosdep key, or only one for pip: see docs/setup.md.
ROSDEP_KEYS = {"cv2": "python3-opencv", "PIL": "python3-pil"} | {
    name: f"python3-{name}"
    for name in (
        "fastapi httpx hypothesis numpy psutil pydantic pytest rich scipy soundfile uvicorn yaml"
    ).split()
}
STARTED_BUT_NOT_IMPORTED = {"rocky_bringup": {"rocky_bridge", "rocky_recorder"}}

every_package = pytest.mark.parametrize("package", PACKAGES)


@functools.cache
def imported_under(folder):
    """The full dotted name of everything that is imported, even inside a function."""
    found = set()
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                found |= {prefix + alias.name for alias in node.names}
    return found


def imports(package, folder=None):
    names = imported_under(SOURCES / package / (folder or package))
    return {name.partition(".")[0] for name in names} - {package}


def declared(package, *tags):
    manifest = ElementTree.parse(SOURCES / package / "package.xml")
    return {element.text for tag in tags for element in manifest.iter(tag)}


def ours(names):
    return {name for name in names if name.startswith("rocky_")}


def keys_for(modules):
    beginnings, endings = ("rocky_", "rcl", "launch", "ament_"), ("_msgs", "_srvs", "_interfaces")
    ros = {name for name in modules if name.startswith(beginnings) or name.endswith(endings)}
    return ros | {ROSDEP_KEYS[name] for name in modules & ROSDEP_KEYS.keys()}


def cycle_in(dependencies):
    try:
        graphlib.TopologicalSorter(dependencies).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


@every_package
def test_a_package_declares_what_it_and_its_tests_import(package):
    assert keys_for(imports(package) | imports(package, "launch")) <= declared(
        package, "exec_depend"
    )
    assert keys_for(imports(package, "test")) <= declared(package, "exec_depend", "test_depend")


@every_package
def test_a_package_declares_none_of_ours_that_it_does_not_use(package):
    used = imports(package) | STARTED_BUT_NOT_IMPORTED.get(package, set())
    assert ours(declared(package, "exec_depend")) <= used
    assert ours(declared(package, "test_depend")) <= imports(package, "test")


@every_package
def test_a_package_has_a_readme(package):
    assert (SOURCES / package / "README.md").read_text().startswith(f"# {package}\n")


def test_the_packages_have_an_order_in_which_to_build():
    needs = {package: ours(declared(package, "exec_depend", "test_depend")) for package in PACKAGES}
    assert cycle_in(needs) is None


@pytest.mark.parametrize("package", sorted(NODE_PACKAGES))
def test_the_packages_that_hold_nodes_never_import_each_other(package):
    assert ours(imports(package) | imports(package, "test")) <= BELOW_THE_NODES


@every_package
def test_no_package_imports_the_set_up_code(package):
    assert "rocky_env" not in imports(package, ".")


@pytest.mark.parametrize("package", sorted(set(PACKAGES) - FOR_DEVELOPERS))
def test_a_robot_needs_nothing_that_is_only_for_tests_benchmarks_or_tuning(package):
    assert not imports(package) & (FOR_DEVELOPERS | DEVELOPERS_LIBRARIES)
    assert not declared(package, "exec_depend") & keys_for(FOR_DEVELOPERS | DEVELOPERS_LIBRARIES)


def test_the_folders_of_the_brain_are_layers_with_the_mind_on_top():
    needs = {}
    for file in (SOURCES / "rocky_brain" / "rocky_brain").glob("*/__init__.py"):
        inside = (name for name in imported_under(file.parent) if name.startswith("rocky_brain."))
        needs[file.parent.name] = {name.split(".")[1] for name in inside} - {file.parent.name}
    assert needs["mind"]
    # The two modules at the top import the mind themselves.
    above = {"mind", "conversation_node", "recording"}
    assert [folder for folder, used in needs.items() if used & above] == []
    assert cycle_in(needs) is None
