<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_system_tests</name>
  <version>0.3.0</version>
  <description>Tests of the whole graph, and recovery drills.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>iproute2</exec_depend>
  <exec_depend>python3-httpx</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-pil</exec_depend>
  <exec_depend>python3-psutil</exec_depend>
  <exec_depend>python3-scipy</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_bags</exec_depend>
  <exec_depend>rocky_benchmarks</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bringup</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_interfaces</exec_depend>
  <exec_depend>rocky_link</exec_depend>
  <exec_depend>rocky_motion</exec_depend>
  <exec_depend>rocky_testing</exec_depend>
  <exec_depend>rocky_vision</exec_depend>
  <exec_depend>util-linux</exec_depend>

  <test_depend>builtin_interfaces</test_depend>
  <test_depend>geometry_msgs</test_depend>
  <test_depend>hri_msgs</test_depend>
  <test_depend>lifecycle_msgs</test_depend>
  <test_depend>python3-opencv</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>
  <test_depend>python3-soundfile</test_depend>
  <test_depend>rocky_cli</test_depend>
  <test_depend>rocky_console</test_depend>
  <test_depend>rocky_models</test_depend>
  <test_depend>rocky_policy</test_depend>
  <test_depend>rocky_recorder</test_depend>
  <test_depend>sensor_msgs</test_depend>
  <test_depend>std_msgs</test_depend>
  <test_depend>visualization_msgs</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
