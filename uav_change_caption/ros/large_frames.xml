<?xml version="1.0" encoding="UTF-8"?>
<!-- For the process that publishes raw frames on Fast DDS, whose own segment of shared memory
     is smaller than one frame. docs/drone.md says how to use it.
     It names no network transport: ROS adds those after this one, as far as ROS_LOCALHOST_ONLY
     or ROS_AUTOMATIC_DISCOVERY_RANGE allows. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_segment</transport_id>
      <type>SHM</type>
      <segment_size>33554432</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="large_frames" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>large_segment</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
