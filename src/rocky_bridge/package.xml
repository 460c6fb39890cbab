<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_bridge</name>
  <version>0.3.0</version>
  <description>The link node: the PC's end of the connection to the robot app, and pairing.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_interfaces</exec_depend>
  <exec_depend>rocky_link</exec_depend>

  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
