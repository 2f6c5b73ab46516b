"""Copy the models of a benchmarks run into the package. Run `make ship`; `dvc repro` never does this."""

import shutil

from tubelets_study.project import find_root
from tubelets_study.swarm.shipping import SHIPPED as SWARM_MODELS

MODELS = SWARM_MODELS | {
    "train_embedder/models/embedder.safetensors": "embedder.safetensors",
    "train_linker/all.json": "linker.json",
    "train_stitch/staged.safetensors": "stitch-staged.safetensors",
    "train_stitch/all.safetensors": "stitch.safetensors",
}

if __name__ == "__main__":
    trained, package = find_root() / "work" / "benchmarks", find_root() / "lib" / "tubelets" / "models"
    if missing := [name for name in MODELS if not (trained / name).is_file()]:
        raise SystemExit(f"error: {trained / missing[0]} is missing: run `make benchmarks` first")
    for source, target in MODELS.items():
        shutil.copyfile(trained / source, package / target)
        print(f"{source} -> {target}")
