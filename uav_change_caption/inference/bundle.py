"""A bundle: the folder that training makes and flight reads."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from uav_change_caption.errors import BundleError, InputError
from uav_change_caption.inference.manifest import BUNDLE_VERSION, DescriberManifest, Manifest
from uav_change_caption.inference.onnx.weights import (
    KNOWN_REVISIONS,
    WEIGHTS_FILE,
    find_weights,
    sha256,
)
from uav_change_caption.language.vocabulary import Vocabulary
from uav_change_caption.textfiles import read_json
from uav_change_caption.validation import validate

DEFAULT_BUNDLE = Path(__file__).parents[1] / "bundles" / "aerial-edge"
MANIFEST_FILE = "manifest.json"
VOCABULARY_FILE = "vocabulary.json"
CARD_FILE = "MODEL_CARD.md"
RECIPE_FILE = "recipe.yaml"
DETECTOR_RECIPE_FILE = "detector.yaml"
# Only a prepared bundle has these.
BACKBONE_FOLDER = "backbone"
BUILT_FOLDER = "built"


def user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "uav_change_caption"


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    vocabulary: Vocabulary
    name: str  # such as aerial-edge@3fa1c2e0; it changes with any weight

    @classmethod
    def open(cls, folder: str | Path = "") -> "Bundle":
        """Read a bundle, by default the one that we ship, and check that it is whole."""
        folder = Path(folder).expanduser() if folder else DEFAULT_BUNDLE
        manifest = _read_manifest(folder)
        for name, digest in _digests(manifest).items():
            if not (folder / name).is_file():
                raise BundleError(f"{folder / name} is missing; copy the bundle again")
            if sha256(folder / name) != digest:
                raise BundleError(f"{folder / name} is damaged; copy the bundle again")
        vocabulary = Vocabulary(read_json(folder / VOCABULARY_FILE))
        name = f"{manifest.name}@{sha256(folder / MANIFEST_FILE)[:8]}"
        return cls(folder, manifest, vocabulary, name)

    def graph(self, name: str) -> Path:
        return self.folder / f"{name}.onnx"

    def files(self) -> list[Path]:
        """Return its files, relative to its folder. What `prepare` adds is not among them."""
        notes = [CARD_FILE, RECIPE_FILE, DETECTOR_RECIPE_FILE]
        notes += [f"{name}/{RECIPE_FILE}" for name in self.manifest.describers]
        names = [*_digests(self.manifest), *notes, MANIFEST_FILE]
        return [Path(name) for name in names if (self.folder / name).exists()]

    def copy_files(self, target: Path) -> None:
        for file in self.files():
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            if (self.folder / file).resolve() != (target / file).resolve():
                shutil.copyfile(self.folder / file, target / file)

    @property
    def cache(self) -> Path:
        """Where the encoder is built for this machine."""
        built = self.folder / BUILT_FOLDER
        return built if built.is_dir() else user_cache()

    def weights(self, folder: str = "") -> Path:
        """Return the backbone's weights: from `folder`, from this bundle, or from the hub."""
        own = self.folder / BACKBONE_FOLDER
        source = self.manifest.backbone
        revision = source.revision or KNOWN_REVISIONS.get(source.sha256)
        path = find_weights(source.name, folder or (str(own) if own.is_dir() else ""), revision)
        if sha256(path) != source.sha256:
            raise BundleError(
                f"{path} is damaged, or is not the {source.name} that this bundle was trained "
                f"on (SHA-256 {source.sha256}). Delete it and fetch it again"
            )
        return path

    def copy_with_backbone(self, target: Path, backbone: str = "") -> "Bundle":
        """Make `target` a bundle that needs nothing else."""
        weights = self.weights(backbone)
        if target.is_dir() and any(target.iterdir()):
            manifest = target / MANIFEST_FILE
            if not manifest.is_file() or sha256(manifest) != sha256(self.folder / MANIFEST_FILE):
                raise BundleError(f"{target} holds other files; name a new or empty folder")
        for folder in (BACKBONE_FOLDER, BUILT_FOLDER):
            (target / folder).mkdir(parents=True, exist_ok=True)
        self.copy_files(target)
        if weights.resolve() != (copy := target / BACKBONE_FOLDER / WEIGHTS_FILE).resolve():
            shutil.copyfile(weights, copy)
        return Bundle.open(target)


def _digests(manifest: Manifest) -> dict[str, str]:
    """Return the SHA-256 of each graph and vocabulary, by its path in the bundle."""
    digests: dict[str, str] = {}
    parts: dict[str, Manifest | DescriberManifest] = {"": manifest}
    parts.update((f"{name}/", describer) for name, describer in manifest.describers.items())
    for folder, part in parts.items():
        digests |= {f"{folder}{name}.onnx": graph.sha256 for name, graph in part.graphs.items()}
        digests[folder + VOCABULARY_FILE] = part.vocabulary_sha256
    return digests


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    if not path.is_file():
        fault = f"it has no {MANIFEST_FILE}" if folder.is_dir() else "there is no such folder"
        raise BundleError(f"{folder} is not a bundle: {fault}")
    try:
        data = read_json(path)
    except InputError as error:
        raise BundleError(f"the bundle is damaged: {error}") from error
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > BUNDLE_VERSION:
        raise BundleError(f"{path} is of version {version}; upgrade uav_change_caption to read it")
    return validate(Manifest, data, f"the bundle is damaged: {path}", BundleError)
