<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_bags</name>
  <version>0.3.0</version>
  <description>Reads Rocky's bags, and replays them as regression tests.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-scipy</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bringup</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_interfaces</exec_depend>
  <exec_depend>rocky_motion</exec_depend>
  <exec_depend>rocky_recorder</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>
  <test_depend>python3-yaml</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
