<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps every Fast DDS socket on 127.0.0.1. ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST does not:
     it still binds 0.0.0.0. Other ROS programs on this machine find the graph without this file. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>loopback</transport_id>
      <type>UDPv4</type>
      <maxInitialPeersRange>64</maxInitialPeersRange>
      <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="rocky" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>loopback</transport_id></userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <builtin>
        <!-- Naming a unicast locator is what keeps the multicast socket from being opened. -->
        <metatrafficUnicastLocatorList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
        </metatrafficUnicastLocatorList>
        <initialPeersList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
        </initialPeersList>
        <!-- A killed node is forgotten after this long, in place of the default 20 s. -->
        <discovery_config>
          <leaseDuration><sec>6</sec></leaseDuration>
          <leaseAnnouncement><sec>1</sec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
  <!-- A lost packet is noticed at the next heartbeat, which by default is 3 s away. -->
  <data_writer profile_name="rocky_writer" is_default_profile="true">
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
    <!-- How long a service waits to discover its caller; after the default 0.1 s it drops the reply. -->
    <qos><reliability><max_blocking_time><sec>2</sec></max_blocking_time></reliability></qos>
    <historyMemoryPolicy>PREALLOCATED_WITH_REALLOC</historyMemoryPolicy>
  </data_writer>
</profiles>
