cmake_minimum_required(VERSION 3.20)
project(hri_msgs)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  msg/*.msg)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES std_msgs)

# Compiled one by one, these generated C++ files spend most of the build parsing the same headers.
foreach(kind cpp fastrtps_c fastrtps_cpp introspection_cpp)
  if(TARGET ${PROJECT_NAME}__rosidl_typesupport_${kind})
    set_target_properties(${PROJECT_NAME}__rosidl_typesupport_${kind}
      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endforeach()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
