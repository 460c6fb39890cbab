from setuptools import find_packages, setup

PACKAGE = "rocky_audio"

setup(
    name=PACKAGE,
    version="0.3.0",
    packages=find_packages(exclude=["test"]),
    package_data={PACKAGE: ["data/**/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
    ],
    extras_require={"test": ["pytest"]},
    entry_points={
        "console_scripts": [
            "audio_io = rocky_audio.audio_io.audio_io_node:main",
            "listener = rocky_audio.listener.listener_node:main",
            "voice = rocky_audio.voice.voice_node:main",
        ],
    },
)
