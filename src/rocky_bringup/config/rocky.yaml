# Every parameter at its default. Copy the ones to change into a file of your own, and
# pass it as params_file:=FILE. `./rocky exec python -m rocky_bringup.graph` prints this
# file from each node's settings.py.

motion:
  ros__parameters:
    # the head's top speed, in °/s (10 to 360)
    head_speed: 240.0
    # the head's top acceleration, °/s² (100 to 4500)
    head_acceleration: 3000.0
    # top speed of the head's position, m/s (0.01 to 0.18)
    shift_speed: 0.12
    # and its top acceleration, m/s² (0.1 to 2.25)
    shift_acceleration: 1.5
    # the body's top speed, in °/s (10 to 180)
    body_speed: 120.0
    # the body's top acceleration, °/s² (50 to 900)
    body_acceleration: 600.0
    # the antennas' top speed, in °/s (30 to 1080)
    antenna_speed: 720.0
    # their top acceleration, °/s² (500 to 21600)
    antenna_acceleration: 14400.0
    # how deeply he breathes; 0 for not at all (0 to 2)
    breathing: 1.0
    # how much his own speech moves his head (0 to 2)
    wobble: 1.0
    # mean s between idle glances; 0 for none (0 to 3600)
    glance_interval: 25.0
    # s for which a seen face beats a heard voice (0.1 to 10)
    face_fresh: 1.5
    # s after which he faces forward again (1 to 3600)
    attention_span: 20.0
    # whether he turns to faces and voices
    follow_people: true
    # makes his glances repeatable; -1 for new ones (-1 to 2.14748e+09)
    seed: -1

body:
  ros__parameters:
    # configure and activate without a lifecycle manager
    autostart: true
    # s without a command before it holds (0.05 to 5)
    command_timeout: 0.25
    # s without a measurement before it reconnects (0.2 to 2)
    state_timeout: 1.0
    # what the scripted hand does with a simulated body that is limp (wave, none)
    hand: "wave"

audio_io:
  ros__parameters:
    # Part of the microphone's name; empty for the default.
    input_device: ""
    # Part of the speaker's name; empty for the default.
    output_device: ""
    # Gain on everything that he plays. (0 to 2)
    volume: 0.8
    # Gain on the chords. (0 to 1)
    chord_volume: 0.3
    # The share of the voice that is ring-modulated. (0 to 1)
    ring_modulation: 0.2
    # The ring modulator's carrier, in Hz. (10 to 1000)
    ring_frequency: 55.0
    # Whether he listens while he speaks. auto does with audio:=topics, and once `rocky doctor`'s
    # echo test has passed. (auto, always, never)
    barge_in: "auto"
    # Cancel echo in software where the device does not.
    cancel_echo: true
    # The probability above which a sound counts as speech. (0.2 to 0.95)
    voice_threshold: 0.5

listener:
  ros__parameters:
    # Seconds after his reply in which a person can go on without his name. (0 to 600)
    follow_up: 12.0
    # With listen:=addressed, seconds of not being spoken to until standby; 0 for never. (0 to
    # 86400)
    standby_after: 600.0
    # The recogniser's confidence below which he asks again; 0 for never. (0 to 1)
    ask_again_below: 0.4
    # The language spoken, as a Whisper code.
    language: "en"
    # CPU threads for recognition. (1 to 64)
    threads: 2
    # The fewest seconds, padding included, that Whisper's encoder gets. It was trained on 30. (4 to
    # 30)
    window: 5.0
    # Seconds of silence that end a turn whose sentence is plainly unfinished. (0.3 to 2.1)
    patience: 2.0
    # Seconds that one recognition may take. (0.5 to 300)
    timeout: 20.0
    # What the scripted recogniser hears: one line for each utterance, in a loop, split by |. The
    # lines FAIL and HANG do that, and he is unsure of one that begins with MUMBLE.
    script: "Hello Rocky."

voice:
  ros__parameters:
    # Piper's speaking rate, against the voice's own. (0.5 to 2)
    speed: 1.0
    # CPU threads for synthesis. (1 to 64)
    threads: 2
    # Seconds that one clause may take to make. (0.5 to 300)
    timeout: 8.0

conversation:
  ros__parameters:
    # The number that he tells people to call; without it he names 112 and 911.
    emergency_number: ""
    # CPU threads for the language model; 0 suits the machine. (0 to 256)
    threads: 0
    # How freely the model chooses its words. (0 to 2)
    temperature: 0.3
    # Seeds his choices and the model's; -1 is random. (-1 to 2.14748e+09)
    seed: -1
    # How much of the visit the model is shown. More is slower on a CPU. (100 to 32000)
    history_tokens: 1200
    # The most facts shown to the model in a turn. Each is slow on a CPU. (1 to 20)
    recalled_facts: 4
    # Hold back Earth knowledge that he was never taught.
    naivety_guard: true
    # Leave out a sentence that he has only just said.
    drop_repeats: true
    # He asks a stored question in at most one of this many turns; 0 is never. (0 to 100)
    curiosity_every: 5
    # Seconds of silence that end a visit. (1 to 86400)
    visit_gap: 1800.0
    # Greet people, and ask how a plan went.
    speak_first: true
    # When he does not speak first; empty for no such hours.
    quiet_hours: "21:00-08:00"
    # The fewest words before he starts to speak. He takes more while they cost under 60 ms. (1 to
    # 30)
    first_clause_words: 1
    # Seconds that the model may be silent before the turn fails. (0.2 to 600)
    model_timeout: 20.0
    # Seconds that a clause may wait to be played before the turn fails. (0.5 to 600)
    speech_timeout: 10.0

camera:
  ros__parameters:
    # false stops the capture and use of pictures
    enabled: true
    # pictures a second (1 to 30)
    rate: 10.0
    # s that the robot's sensor and the network add (0 to 2)
    latency: 0.1
    # the webcam
    device: "/dev/video0"
    # the webcam's, from side to side, in ° (20 to 150)
    field_of_view: 70.0
    # an MJCF file for the mujoco camera; by default, a desk in a room
    scene: ""

vision:
  ros__parameters:
    # pictures a second that are searched for faces (1 to 30)
    face_rate: 10.0
    # assumed from side to side until camera info arrives, in ° (20 to 150)
    field_of_view: 70.0
    # to a taught object, below which he does not know a thing (0 to 1)
    least_similarity: 0.85
    # by which the nearest taught object must beat the next (0 to 1)
    least_margin: 0.02
    # s that the vision model has for a picture (1 to 900)
    look_timeout: 90.0
    # on Ollama: faster, but it unloads the conversation's model unless both fit
    look_on_gpu: false
