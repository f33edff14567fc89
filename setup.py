from pathlib import Path
from xml.etree import ElementTree

from setuptools import find_packages, setup

NAME = "uav_change_caption"
MANIFEST = ElementTree.parse("package.xml")
OPENCV = "opencv-python-headless>=4.5"


def files(folder: str, pattern: str) -> list[str]:
    return sorted(str(path) for path in Path(folder).glob(pattern))


def package_data() -> list[str]:
    """List all that is not Python: Humble's setuptools has no recursive patterns."""
    found = (path for path in Path(NAME).rglob("*") if path.is_file())
    return [str(path.relative_to(NAME)) for path in found if path.suffix not in (".py", ".pyc")]


setup(
    name=NAME,
    version=MANIFEST.findtext("version"),
    description=MANIFEST.findtext("description"),
    license=MANIFEST.findtext("license"),
    python_requires=">=3.10",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={NAME: package_data()},
    include_package_data=False,
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        (f"share/{NAME}/launch", files("launch", "*.launch.py")),
        (f"share/{NAME}/config", files("config", "*.yaml")),
    ],
    # OpenCV and ONNX Runtime are extras, so that pip never replaces a board's own builds.
    install_requires=[
        "aiohttp>=3.9",
        "av>=17",
        "charset-normalizer>=3.3",
        "geographiclib>=2",
        "huggingface_hub>=0.24",
        "jinja2>=3",
        "lz4",
        "mcap>=1.2",
        "mgrs>=1.5",
        "numpy>=1.21",
        "onnx>=1.16",
        "pillow>=11",
        "pydantic>=2.7,<3",
        "pymavlink",
        "pyserial",
        "rosbags>=0.11",
        "ruamel.yaml>=0.18",
        "safetensors>=0.4",
        "shapely>=2",
        "tqdm>=4.60",
        "zstandard",
    ],
    extras_require={
        "cpu": [OPENCV, "onnxruntime>=1.23"],
        "gpu": [OPENCV, "onnxruntime-gpu[cuda,cudnn]>=1.23"],
        "score": ["pycocoevalcap"],
        "terrain": ["rasterio>=1.3"],
        "train": [
            "filelock",
            "lightning>=2.6",
            "onnxscript",
            "pycocoevalcap",
            "scikit-learn>=1.3",
            "scipy>=1.8",
            "tensorboard",
            "torch>=2.9",
            "transformers>=5",
        ],
        "dev": [
            "hypothesis",
            "import-linter",
            "mypy",
            "playwright",
            "psutil",
            "pytest",
            "pytest-timeout",
            "rasterio>=1.3",
            "pyyaml",
            "ruff",
        ],
    },
    entry_points={
        "console_scripts": [
            f"uav-caption = {NAME}.cli.main:main",
            f"captioner = {NAME}.ros.captioner:main",
            f"player = {NAME}.ros.player:main",
            f"relay = {NAME}.ros.relay:main",
            f"ground = {NAME}.ros.ground:main",
        ],
    },
)
