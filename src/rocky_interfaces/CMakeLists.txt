cmake_minimum_required(VERSION 3.20)
project(rocky_interfaces)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES builtin_interfaces geometry_msgs std_msgs)

# Compiled one by one, these generated C++ files spend most of the build parsing the same headers.
foreach(kind cpp fastrtps_c fastrtps_cpp introspection_cpp)
  if(TARGET ${PROJECT_NAME}__rosidl_typesupport_${kind})
    set_target_properties(${PROJECT_NAME}__rosidl_typesupport_${kind}
      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endforeach()
# A message that holds another of ours cannot come before it in one C++ file, so it is left out.
foreach(interface ${interfaces})
  file(STRINGS "${interface}" held REGEX "^[A-Z][A-Za-z]*[[ ]")
  if(held AND interface MATCHES "^msg/(.*)\\.msg$")
    string_camel_case_to_lower_case_underscore("${CMAKE_MATCH_1}" name)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/rosidl_typesupport_introspection_cpp/${PROJECT_NAME}")
    set_source_files_properties("${folder}/msg/detail/${name}__type_support.cpp"
      PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
