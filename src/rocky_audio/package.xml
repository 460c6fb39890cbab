<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>rocky_audio</name>
  <version>0.3.0</version>
  <description>Rocky's ears and voice: the audio_io, listener and voice nodes.</description>
  <maintainer email="maintainers@rocky.example">The Rocky maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>portaudio19-dev</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-pydantic</exec_depend>
  <exec_depend>python3-soundfile</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rocky_common</exec_depend>
  <exec_depend>rocky_interfaces</exec_depend>
  <exec_depend>rocky_link</exec_depend>
  <exec_depend>rocky_models</exec_depend>
  <exec_depend>rocky_people</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-pytest-timeout</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
