<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_benchmarks</name>
  <version>0.3.0</version>
  <description>Benchmarks, and the peers that they are measured against.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>builtin_interfaces</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>python3-httpx</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-pil</exec_depend>
  <exec_depend>python3-psutil</exec_depend>
  <exec_depend>python3-rich</exec_depend>
  <exec_depend>python3-scipy</exec_depend>
  <exec_depend>python3-soundfile</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bringup</exec_depend>
  <exec_depend>rocky_cli</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_interfaces</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>rocky_motion</exec_depend>
  <exec_depend>rocky_people</exec_depend>
  <exec_depend>rocky_policy</exec_depend>
  <exec_depend>rocky_skills</exec_depend>
  <exec_depend>rocky_testing</exec_depend>
  <exec_depend>rocky_vision</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>

  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
