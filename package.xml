<?xml version="1.0"?>
<package format="3">
  <name>uav_change_caption</name>
  <version>0.1.0</version>
  <description>Watches a drone's camera and says in words what changed.</description>
  <maintainer email="maintainers@example.org">The uav_change_caption contributors</maintainer>
  <license>Apache-2.0</license>

  <!-- Python libraries come from pip (setup.py): rosdep's keys would overwrite a board's builds. -->
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>lifecycle_msgs</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>ros2bag</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
