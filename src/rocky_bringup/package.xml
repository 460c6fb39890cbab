<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_bringup</name>
  <version>0.3.0</version>
  <description>Rocky's graph description, launch files, configuration and starter.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>compressed_image_transport</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bridge</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_console</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>rocky_motion</exec_depend>
  <exec_depend>rocky_policy</exec_depend>
  <exec_depend>rocky_recorder</exec_depend>
  <exec_depend>rocky_vision</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>rviz2</exec_depend>
  <exec_depend>util-linux</exec_depend>

  <test_depend>python3-numpy</test_depend>
  <test_depend>python3-opencv</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
