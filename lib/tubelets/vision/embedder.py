"""REPP's appearance model: RoI pooling from the detector's own map, one linear layer, and L2 normalisation."""

from pathlib import Path

from torch import Tensor, from_numpy, nn
from torchvision.ops import roi_pool

from tubelets.models.arrays import open_arrays, save_arrays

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
        halves = {name: value.half().cpu().numpy() for name, value in self.state_dict().items()}
        save_arrays(path, "embedder", halves, detector=self.detector)

    @staticmethod
    def load(path: Path) -> "Embedder":
        with open_arrays(path, "embedder") as (arrays, about):
            weights = {name: from_numpy(arrays[name]) for name in ("layer.weight", "layer.bias")}
            size, inputs = weights["layer.weight"].shape
            embedder = Embedder(inputs, size, about["detector"])
        embedder.load_state_dict(weights)
        return embedder.requires_grad_(False)
