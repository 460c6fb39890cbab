<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_testing</name>
  <version>0.3.0</version>
  <description>Fixtures and equipment for tests of the whole graph.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>iproute2</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_pytest</exec_depend>
  <exec_depend>python3-pytest</exec_depend>
  <exec_depend>rocky_audio</exec_depend>
  <exec_depend>rocky_brain</exec_depend>
  <exec_depend>rocky_bringup</exec_depend>
  <exec_depend>rocky_client</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>util-linux</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
