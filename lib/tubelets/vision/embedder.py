"""REPP's appearance model: RoI pooling from the detector's own map, one linear layer, and L2 normalisation."""

import json
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn
from torchvision.ops import roi_pool

from tubelets.errors import InputError
from tubelets.models import check_header, header

POOLED_SIDE = 5


def pool(feature_map: Tensor, cells: Tensor) -> Tensor:
    """Pool one (channels, height, width) map inside boxes given in its cells, as (boxes, channels × 25)."""
    return roi_pool(feature_map[None].float().contiguous(), [cells.float()], POOLED_SIDE).flatten(1)


class Embedder(nn.Module):
    """It reads the maps of the `detector` that it was trained on, and no other."""

    def __init__(self, inputs: int, size: int, detector: str) -> None:
        super().__init__()
        self.layer = nn.Linear(inputs, size)
        self.detector = detector

    def forward(self, pooled: Tensor) -> Tensor:
        return nn.functional.normalize(self.layer(pooled), dim=-1)

    def save(self, path: Path) -> None:
        halves = {name: value.half().cpu().contiguous() for name, value in self.state_dict().items()}
        # One entry, since safetensors writes several in a random order and the file would differ between runs.
        save_file(halves, path, {"header": json.dumps(header("embedder") | {"detector": self.detector})})

    @staticmethod
    def load(path: Path) -> "Embedder":
        try:
            with safe_open(path, "pt") as stored:
                about = json.loads(stored.metadata()["header"])
                check_header(about, "embedder", path)
                weights = {name: stored.get_tensor(name) for name in ("layer.weight", "layer.bias")}
        except (SafetensorError, KeyError, TypeError) as error:
            raise InputError(f"{path}: not a model for embedder") from error
        size, inputs = weights["layer.weight"].shape
        embedder = Embedder(inputs, size, about["detector"])
        embedder.load_state_dict(weights)
        return embedder.requires_grad_(False)
