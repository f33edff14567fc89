cmake_minimum_required(VERSION 3.14)
project(uav_change_caption_interfaces)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Box.msg
  msg/Caption.msg
  msg/Claim.msg
  msg/Keyframe.msg
  msg/Motion.msg
  msg/Position.msg
  DEPENDENCIES std_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
