<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_people</name>
  <version>0.3.0</version>
  <description>Tells voices apart, and publishes people as ROS4HRI lays down.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>hri_msgs</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>std_msgs</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>
  <test_depend>python3-soundfile</test_depend>
  <test_depend>rclpy</test_depend>
  <test_depend>rocky_interfaces</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
