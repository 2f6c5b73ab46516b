"""The detectors of transformers and torchvision, run by torch in floating point."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torchvision.ops import box_convert

from tubelets.errors import InputError
from tubelets.vision.sightings import MAP_CHANNELS, MOST_CANDIDATES, STRIDE, Network, Sighting, in_order

log = logging.getLogger("tubelets")


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu")


class TorchNetwork(Network):
    def __init__(self, model: nn.Module, names: list[str]) -> None:
        super().__init__(names)
        self.device = best_device()
        # On a CPU, large batches only push the feature maps out of the cache.
        self.batch_size = 16 if self.device.type == "cuda" else 2
        self._layout = torch.contiguous_format if self.device.type == "mps" else torch.channels_last
        _fold_batch_norms(model.float().eval())
        self.model: Any = model.to(self.device, memory_format=self._layout)  # type: ignore[call-overload]
        self._map_source: nn.Module | None = None

    @abstractmethod
    def _prepare(self, pictures: list[np.ndarray]) -> tuple[Tensor, tuple[int, int]]:
        """The network's input, and the (height, width) of the picture in it before any padding."""

    @abstractmethod
    def _predict(self, pixels: Tensor, size: tuple[int, int]) -> list[tuple[Tensor, Tensor]]:
        """For each frame, boxes in the input's pixels and a score for each of the model's classes."""

    def identity(self) -> Any:
        weights = [tensor.cpu().reshape(-1).view(torch.uint8).numpy() for tensor in self.model.state_dict().values()]
        return weights, repr(vars(self) | {"_map_source": None}), repr(getattr(self.model, "config", None))

    @torch.inference_mode()
    def __call__(self, pictures: list[np.ndarray]) -> list[Sighting]:
        pixels, size = self._prepare(pictures)
        maps: dict[nn.Module, tuple[int, Tensor]] = {}

        def watch(depth: int) -> Callable[..., None]:
            def keep(module: nn.Module, _: Any, output: Any) -> None:
                if isinstance(output, Tensor) and output.ndim == 4 and len(output) == len(pixels):
                    fits = (abs(output.shape[k] - pixels.shape[k] / STRIDE) < 1 for k in (2, 3))
                    if all(fits):
                        maps[module] = depth, output

            return keep

        # The first batch shows which layer gives the map: the outermost of that stride, and of those the last.
        layers = [("", self._map_source)] if self._map_source else self.model.named_modules()
        hooks = [layer.register_forward_hook(watch(name.count("."))) for name, layer in layers]
        try:
            predictions = self._predict(pixels.contiguous(memory_format=self._layout), size)
        finally:
            for hook in hooks:
                hook.remove()
        reduced: Any = [None] * len(pictures)
        if maps:
            self._map_source = min(reversed(maps), key=lambda layer: maps[layer][0])
            reduced = _to_map_channels(maps[self._map_source][1])
        scale = np.array([size[1] / pictures[0].shape[1], size[0] / pictures[0].shape[0]] * 2, np.float32)
        sightings = []
        for (boxes, scores), feature_map in zip(predictions, reduced, strict=True):
            scores = scores[:, self.columns]
            best = scores.amax(1).topk(min(MOST_CANDIDATES, len(scores))).indices  # so that little leaves a GPU
            found = boxes[best].cpu().numpy() / scale, scores[best].cpu().numpy()
            sightings.append(Sighting(*found, feature_map, scale / STRIDE))
        return sightings


def _as_batch(pictures: list[np.ndarray], device: torch.device | str) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).to(device).permute(0, 3, 1, 2)


def _to_map_channels(maps: Tensor) -> np.ndarray:
    """Average neighbouring channels, which needs no training and keeps the map small enough to store."""
    cells = (maps.cpu() if maps.is_mps else maps).permute(0, 2, 3, 1).float()  # MPS pools only in whole ratios
    pooled = nn.functional.adaptive_avg_pool1d(cells.flatten(0, 2), MAP_CHANNELS)
    return pooled.unflatten(0, cells.shape[:3]).cpu().numpy()


def halve_backbone(model: Any, device_type: str) -> None:
    """Run the backbone alone in half precision. Halves are a pixel apart at 1080p, and decoders may refine boxes."""
    backbone = getattr(model.base_model, "backbone", model.base_model)
    backbone.forward = torch.autocast(device_type, torch.float16)(backbone.forward)
    backbone.register_forward_hook(lambda _, __, output: _in_single_precision(output))


def _in_single_precision(value: Any) -> Any:
    if isinstance(value, dict):
        return type(value)(**{name: _in_single_precision(part) for name, part in value.items()})
    if isinstance(value, list | tuple):
        return type(value)(map(_in_single_precision, value))
    return value.float() if isinstance(value, Tensor) and value.dtype == torch.float16 else value


def _fold_batch_norms(model: nn.Module) -> None:
    """Merge each frozen batch norm into the convolution declared just before it, sparing two passes over its output."""
    for parent in list(model.modules()):
        children = list(parent.named_children())
        for (_, conv), (name, norm) in zip(children, children[1:], strict=False):
            if isinstance(conv, nn.Conv2d) and type(norm).__name__.endswith("FrozenBatchNorm2d"):
                stored = norm.state_dict()
                conv.weight, conv.bias = nn.utils.fuse_conv_bn_weights(
                    conv.weight, conv.bias, stored["running_mean"], stored["running_var"],
                    getattr(norm, "eps", 1e-5), stored["weight"], stored["bias"],
                )  # fmt: skip
                setattr(parent, name, nn.Identity())


class Geometry:
    """How a transformers detector takes a picture: as its processor says, or at the nearest size that it can."""

    def __init__(
        self, config: Any, processor: Any, input_size: int | None, fixed: tuple[int, int] | None = None
    ) -> None:
        self._processor, self._options = processor, dict[str, Any]()
        backbone, own = getattr(config, "backbone_config", None), processor.size
        # RF-DETR and LW-DETR cut a square picture into whole windows of patches.
        windows = getattr(backbone, "num_windows_side", None) or getattr(backbone, "num_windows", None)
        step = windows * backbone.patch_size if backbone and windows else max(getattr(config, "feat_strides", [1]))
        if windows and backbone and not own.get("height"):
            input_size = input_size or backbone.image_size
        if input_size and (getattr(config, "anchor_image_size", None) or getattr(config, "eval_size", None)):
            raise InputError("this detector runs only at its own size: leave out the input size")
        if fixed:
            size = {"width": fixed[0], "height": fixed[1]}
        elif input_size and own.get("shortest_edge") and step == 1:
            size = {"shortest_edge": input_size, "longest_edge": round(input_size * 1333 / 800)}
        elif input_size:
            size = dict.fromkeys(["height", "width"], max(round(input_size / step), 1) * step)
        else:
            return
        self._options = {"size": size, "do_pad": False}

    def __repr__(self) -> str:
        return repr((self._processor, self._options))

    def prepare(self, pictures: list[np.ndarray], device: torch.device | str = "cpu") -> tuple[Tensor, tuple[int, int]]:
        """The input, and the (height, width) of the picture in it before any padding."""
        options = self._options | {"return_tensors": "pt", "input_data_format": "channels_first"}
        batch = self._processor(images=list(_as_batch(pictures, device)), **options)
        pixels, mask = batch["pixel_values"].to(device), batch.get("pixel_mask")
        return pixels, pixels.shape[2:] if mask is None else (int(mask[0, :, 0].sum()), int(mask[0, 0].sum()))


class TransformersNetwork(TorchNetwork):
    def __init__(self, model: Any, processor: Any, input_size: int | None) -> None:
        names = model.config.id2label
        super().__init__(model, in_order(names))
        if 0 not in names:
            log.warning("The detector's labels start from %d: its first class is taken to be %r.", *min(names.items()))
        if self.device.type == "cuda":
            halve_backbone(model, "cuda")
        self._geometry = Geometry(model.config, processor, input_size)

    def _prepare(self, pictures: list[np.ndarray]) -> tuple[Tensor, tuple[int, int]]:
        return self._geometry.prepare(pictures, self.device)

    def _predict(self, pixels: Tensor, size: tuple[int, int]) -> list[tuple[Tensor, Tensor]]:
        padding = {}
        if size != pixels.shape[2:] and self.model.config.model_type != "yolos":
            padding["pixel_mask"] = mask = torch.zeros_like(pixels[:, 0], dtype=torch.long)
            mask[:, : size[0], : size[1]] = 1
        output = self.model(pixel_values=pixels, **padding)
        # A softmax head has one more output, for "no object".
        softmax = output.logits.shape[-1] > len(self.model.config.id2label)
        scores = output.logits.softmax(-1) if softmax else output.logits.sigmoid()
        # The processor gives training boxes as fractions of the padded picture.
        sides = pixels.new_tensor([pixels.shape[3], pixels.shape[2]] * 2)
        return list(zip(box_convert(output.pred_boxes, "cxcywh", "xyxy") * sides, scores, strict=True))


class TorchvisionNetwork(TorchNetwork):
    """Runs the model's own parts, since its `forward` keeps only one class for each box."""

    def __init__(self, model: Any, names: list[str], input_size: int | None) -> None:
        super().__init__(model, names)
        if input_size:
            model.transform.min_size = (input_size,)  # SSD has a fixed size, and ignores this

    def _prepare(self, pictures: list[np.ndarray]) -> tuple[Tensor, tuple[int, int]]:
        images, _ = self.model.transform(list(_as_batch(pictures, self.device) / 255))
        return images.tensors, images.image_sizes[0]

    def _predict(self, pixels: Tensor, size: tuple[int, int]) -> list[tuple[Tensor, Tensor]]:
        from torchvision.models.detection import FCOS, FasterRCNN, RetinaNet
        from torchvision.models.detection.image_list import ImageList

        model, images = self.model, ImageList(pixels, [size] * len(pixels))
        features = model.backbone(pixels)
        features = {"0": features} if isinstance(features, Tensor) else features
        if isinstance(model, FasterRCNN):
            proposals, _ = model.rpn(images, features)
            heads = model.roi_heads
            logits, offsets = heads.box_predictor(
                heads.box_head(heads.box_roi_pool(features, proposals, images.image_sizes))
            )
            best = logits[:, 1:].argmax(1) + 1
            boxes = heads.box_coder.decode(offsets, proposals)[torch.arange(len(best)), best]
            counts = [len(proposal) for proposal in proposals]
            return list(zip(boxes.split(counts), logits.softmax(-1).split(counts), strict=True))
        levels = list(features.values())
        output, anchors = model.head(levels), model.anchor_generator(images, levels)
        logits = output["cls_logits"]
        if isinstance(model, FCOS):
            scores, decode = (logits.sigmoid() * output["bbox_ctrness"].sigmoid()).sqrt(), model.box_coder.decode
        else:
            scores = logits.sigmoid() if isinstance(model, RetinaNet) else logits.softmax(-1)
            decode = model.box_coder.decode_single
        return [(decode(output["bbox_regression"][k], anchors[k]), scores[k]) for k in range(len(pixels))]


def load_network(name: str, input_size: int | None) -> TorchNetwork:
    """A torchvision detector by its function's name, or a transformers one by its hub name or folder."""
    from torchvision import models

    if name in models.list_models(models.detection):
        weights = models.get_model_weights(name).DEFAULT
        return TorchvisionNetwork(models.get_model(name, weights=weights), weights.meta["categories"], input_size)
    with _loading(name) as transformers:
        model = transformers.AutoModelForObjectDetection.from_pretrained(name, dtype=torch.float32)
        processor = transformers.AutoImageProcessor.from_pretrained(name)
    return TransformersNetwork(model, processor, input_size)


def load_settings(name: str) -> tuple[Any, Any]:
    """A transformers detector's configuration and image processor."""
    with _loading(name) as transformers:
        return transformers.AutoConfig.from_pretrained(name), transformers.AutoImageProcessor.from_pretrained(name)


@contextmanager
def _loading(name: str) -> Iterator[Any]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield transformers
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the detector {name!r}: {str(error).strip().splitlines()[0]}") from error
