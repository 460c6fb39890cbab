<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_tuning</name>
  <version>0.3.0</version>
  <description>Trains a LoRA, and judges it at the gate.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>python3-pydantic</exec_depend>
  <exec_depend>python3-rich</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_cli</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>rocky_skills</exec_depend>

  <test_depend>python3-httpx</test_depend>
  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-numpy</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>
  <test_depend>rocky_bringup</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
