from glob import glob

from setuptools import find_packages, setup

PACKAGE = "rocky_bringup"

setup(
    name=PACKAGE,
    version="0.3.0",
    packages=find_packages(exclude=["test"]),
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        (f"share/{PACKAGE}/launch", glob("launch/*.launch.py")),
        (f"share/{PACKAGE}/config", glob("config/*")),
        (f"share/{PACKAGE}/rviz", glob("rviz/*")),
        (f"share/{PACKAGE}/worlds", glob("worlds/*")),
    ],
    extras_require={"test": ["pytest"]},
)
