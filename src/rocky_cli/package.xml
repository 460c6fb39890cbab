<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_cli</name>
  <version>0.3.0</version>
  <description>The rocky commands, the doctor and the viewer.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>python3-httpx</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_bags</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bridge</exec_depend>
  <exec_depend>rocky_bringup</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_console</exec_depend>
  <exec_depend>rocky_link</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>rocky_motion</exec_depend>
  <exec_depend>rocky_people</exec_depend>
  <exec_depend>rocky_policy</exec_depend>
  <exec_depend>visualization_msgs</exec_depend>

  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
