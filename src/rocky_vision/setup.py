from setuptools import find_packages, setup

PACKAGE = "rocky_vision"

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
            "camera = rocky_vision.camera.camera_node:main",
            "vision = rocky_vision.vision.vision_node:main",
        ],
    },
)
