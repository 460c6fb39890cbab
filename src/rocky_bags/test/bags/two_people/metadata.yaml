rosbag2_bagfile_information:
  version: 9
  storage_identifier: mcap
  duration:
    nanoseconds: 14900596828
  starting_time:
    nanoseconds_since_epoch: 1799084901883895120
  message_count: 2131
  topics_with_message_count:
  - topic_metadata:
      name: /rocky/recording/settings
      type: rocky_interfaces/msg/NodeSettings
      serialization_format: cdr
      type_description_hash: RIHS01_8e9963ec06266029a13e8fdd68e33433606ffe7740a2f2e54502d03a377d2db7
      offered_qos_profiles:
      - history: keep_last
        depth: 1
        reliability: reliable
        durability: transient_local
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 9
  - topic_metadata:
      name: /rocky/recording/starting_point
      type: rocky_interfaces/msg/StartingPoint
      serialization_format: cdr
      type_description_hash: RIHS01_d00b12923393405e5051b6e60cdc2af77b0b4183d45d568d6bc9f0d97b10e3a0
      offered_qos_profiles:
      - history: keep_last
        depth: 1
        reliability: reliable
        durability: transient_local
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 1
  - topic_metadata:
      name: /rocky/joint_commands
      type: rocky_interfaces/msg/JointCommand
      serialization_format: cdr
      type_description_hash: RIHS01_d87558c275118160946db85a445175c86a3df8ae26fc452df5ca12202d5f84c8
      offered_qos_profiles:
      - history: keep_last
        depth: 10
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 1491
  - topic_metadata:
      name: /rocky/playback
      type: rocky_interfaces/msg/Playback
      serialization_format: cdr
      type_description_hash: RIHS01_9d36e19e9a0d49b3a24596250dfbc3e3d6448a5a5dab8ffb91b0d903bc0bf9af
      offered_qos_profiles:
      - history: keep_last
        depth: 10
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 31
  - topic_metadata:
      name: /rocky/recording/heard_audio
      type: audio_common_msgs/msg/AudioDataStamped
      serialization_format: cdr
      type_description_hash: RIHS01_6fc679d5a868ed68e4d301f1ef42abecc86140afb57d255656ff2d9e476ea9e3
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 553
  - topic_metadata:
      name: /rocky/voice_activity
      type: rocky_interfaces/msg/VoiceActivity
      serialization_format: cdr
      type_description_hash: RIHS01_4f0086a0d9ee6287f986001c7ae5166f64dfbbb05f892a656bf5c75717bbd40d
      offered_qos_profiles:
      - history: keep_last
        depth: 1
        reliability: reliable
        durability: transient_local
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 8
  - topic_metadata:
      name: /rocky/cues
      type: rocky_interfaces/msg/Cue
      serialization_format: cdr
      type_description_hash: RIHS01_5a4efdf923db725e627dd1e6b34c89f420e2931adfbfc2cc2a8dca7b506cb73a
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 5
  - topic_metadata:
      name: /rocky/turn_state
      type: rocky_interfaces/msg/TurnState
      serialization_format: cdr
      type_description_hash: RIHS01_8486a496ffba649e52dee41275c28c8caf440d396d0b95e41a0672e1ed353044
      offered_qos_profiles:
      - history: keep_last
        depth: 1
        reliability: reliable
        durability: transient_local
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 10
  - topic_metadata:
      name: /rocky/recording/model_replies
      type: rocky_interfaces/msg/ModelReply
      serialization_format: cdr
      type_description_hash: RIHS01_306cdca9a2267440f7f5a4ce03c5670ae9735704af48e49bcd32fa0fb73adaba
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 9
  - topic_metadata:
      name: /rocky/clauses
      type: rocky_interfaces/msg/Clause
      serialization_format: cdr
      type_description_hash: RIHS01_4841e6e04532bfe4844918966f87438f283e6e0e17804914993808c762d87b3f
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 6
  - topic_metadata:
      name: /rocky/turn_record
      type: rocky_interfaces/msg/TurnRecord
      serialization_format: cdr
      type_description_hash: RIHS01_0a52f3991b188146de32cbcd7c63e93d2a201d12d6d9c228df6c44f64eb8cd20
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 3
  - topic_metadata:
      name: /rocky/turn_memory
      type: rocky_interfaces/msg/TurnMemory
      serialization_format: cdr
      type_description_hash: RIHS01_90e60ed8610dc7e4cb1cb721909f091513f9c28e76bce4890ce2cbc762fe0664
      offered_qos_profiles:
      - history: keep_last
        depth: 500
        reliability: reliable
        durability: volatile
        deadline:
          sec: 0
          nsec: 0
        lifespan:
          sec: 0
          nsec: 0
        liveliness: system_default
        liveliness_lease_duration:
          sec: 0
          nsec: 0
        avoid_ros_namespace_conventions: false
    message_count: 5
  compression_format: ''
  compression_mode: ''
  relative_file_paths:
  - two_people.mcap
  files:
  - path: two_people.mcap
    duration:
      nanoseconds: 14900596828
    starting_time:
      nanoseconds_since_epoch: 1799084901883895120
    message_count: 2131
  custom_data: null
  ros_distro: jazzy
