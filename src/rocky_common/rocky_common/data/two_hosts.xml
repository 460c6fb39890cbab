<?xml version="1.0" encoding="UTF-8"?>
<!-- loopback.xml, with one more address and one peer, and still no multicast. Fast DDS takes the
     two addresses from the environment. Loopback stays, so that one host's nodes keep hearing each
     other when the interface loses its address. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>link</transport_id>
      <type>UDPv4</type>
      <maxInitialPeersRange>16</maxInitialPeersRange>
      <!-- A radio whose queue is full must not hold up the motion tick or the mixer. -->
      <non_blocking_send>true</non_blocking_send>
      <interfaceWhiteList>
        <address>127.0.0.1</address>
        <address>${ROCKY_OWN_ADDRESS}</address>
      </interfaceWhiteList>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="rocky" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>link</transport_id></userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <!-- Each datagram fits one packet. A larger one is lost whole with any of its IP fragments, and
           sent again whole. -->
      <propertiesPolicy>
        <properties>
          <property><name>fastdds.max_message_size</name><value>1200</value></property>
        </properties>
      </propertiesPolicy>
      <builtin>
        <metatrafficUnicastLocatorList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
          <locator><udpv4><address>${ROCKY_OWN_ADDRESS}</address></udpv4></locator>
        </metatrafficUnicastLocatorList>
        <initialPeersList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
          <locator><udpv4><address>${ROCKY_PEER_ADDRESS}</address></udpv4></locator>
        </initialPeersList>
        <discovery_config>
          <leaseDuration><sec>6</sec></leaseDuration>
          <leaseAnnouncement><sec>1</sec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
  <data_writer profile_name="rocky_writer" is_default_profile="true">
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
    <qos><reliability><max_blocking_time><sec>2</sec></max_blocking_time></reliability></qos>
    <historyMemoryPolicy>PREALLOCATED_WITH_REALLOC</historyMemoryPolicy>
  </data_writer>
</profiles>
