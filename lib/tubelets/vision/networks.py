"""Pretrained detectors behind one interface: frames in; boxes, class vectors and the stride-16 map out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torchvision.ops import box_convert

from tubelets.errors import InputError

STRIDE = 16
MAP_CHANNELS = 256
_NOT_CLASSES = {"N/A", "__background__"}


class Network(ABC):
    """A detector. `input_size` is the shorter side that frames are resized to; None keeps the detector's own."""

    def __init__(self, model: nn.Module, names: list[str]) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        _fold_batch_norms(model.eval())
        self.model: Any = model.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._columns = [k for k, name in enumerate(names) if name not in _NOT_CLASSES and names.index(name) == k]
        self.classes = [names[k] for k in self._columns]
        self._map_source: nn.Module | None = None

    @abstractmethod
    def _prepare(self, frames: Tensor) -> tuple[Tensor, tuple[int, int]]:
        """The network's input, and the (height, width) of the picture in it before any padding."""

    @abstractmethod
    def _predict(self, pixels: Tensor, size: tuple[int, int]) -> list[tuple[Tensor, Tensor]]:
        """For each frame, boxes in the input's pixels and a score for each of the model's classes."""

    @torch.inference_mode()
    def __call__(self, frames: Tensor) -> tuple[list[tuple[Tensor, Tensor]], Tensor | None, Tensor]:
        """Run once on uint8 frames (batch, height, width, 3).

        Returns each frame's boxes and class vectors; the stride-16 maps, if the network has such a layer;
        and the factors that take a box from the frame's pixels to a map's cells.
        """
        pixels, size = self._prepare(frames.to(self.device, non_blocking=True).permute(0, 3, 1, 2))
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
            predictions = self._predict(pixels.contiguous(memory_format=torch.channels_last), size)
        finally:
            for hook in hooks:
                hook.remove()
        reduced = None
        if maps:
            self._map_source = min(reversed(maps), key=lambda layer: maps[layer][0])
            reduced = _to_map_channels(maps[self._map_source][1])
        scale = torch.tensor([size[1] / frames.shape[2], size[0] / frames.shape[1]] * 2, device=self.device)
        found = [(boxes.float() / scale, scores.float()[:, self._columns]) for boxes, scores in predictions]
        return found, reduced, scale / STRIDE

    def _fast_on_gpu(self, module: nn.Module) -> None:
        """Run `module` in half precision on a GPU. Box heads stay outside it: halves are a pixel apart at 1080p."""
        if self.device.type == "cuda":
            module.forward = torch.autocast("cuda", torch.float16)(module.forward)


def _to_map_channels(maps: Tensor) -> Tensor:
    """Average neighbouring channels, which needs no training and keeps the map small enough to store."""
    cells = maps.permute(0, 2, 3, 1)
    pooled = nn.functional.adaptive_avg_pool1d(cells.flatten(0, 2), MAP_CHANNELS)
    return pooled.unflatten(0, cells.shape[:3]).permute(0, 3, 1, 2).half()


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


class TransformersNetwork(Network):
    def __init__(self, model: Any, processor: Any, input_size: int | None) -> None:
        super().__init__(model, [model.config.id2label[k] for k in range(len(model.config.id2label))])
        self._fast_on_gpu(model.base_model)
        self.model.base_model.register_forward_hook(self._to_single_precision)
        self._processor = processor
        self._options: dict[str, Any] = {"do_pad": False}
        if input_size and processor.size.get("shortest_edge"):
            self._options["size"] = {"shortest_edge": input_size, "longest_edge": round(input_size * 1333 / 800)}
        elif input_size:
            self._options["size"] = {"height": input_size, "width": input_size}

    @staticmethod
    def _to_single_precision(_: nn.Module, __: Any, output: Any) -> None:
        for name, value in output.items():
            if isinstance(value, Tensor) and value.dtype == torch.float16:
                output[name] = value.float()

    def _prepare(self, frames: Tensor) -> tuple[Tensor, tuple[int, int]]:
        options = self._options | {"return_tensors": "pt", "input_data_format": "channels_first"}
        pixels = self._processor(images=list(frames), **options)["pixel_values"].to(self.device)
        return pixels, pixels.shape[2:]

    def _predict(self, pixels: Tensor, size: tuple[int, int]) -> list[tuple[Tensor, Tensor]]:
        output = self.model(pixel_values=pixels)
        # A softmax head has one more output, for "no object".
        softmax = output.logits.shape[-1] > len(self.model.config.id2label)
        scores = output.logits.softmax(-1) if softmax else output.logits.sigmoid()
        boxes = box_convert(output.pred_boxes, "cxcywh", "xyxy") * pixels.new_tensor([size[1], size[0]] * 2)
        return list(zip(boxes, scores, strict=True))


class TorchvisionNetwork(Network):
    """Runs the model's own parts, since its `forward` keeps only one class for each box."""

    def __init__(self, model: Any, names: list[str], input_size: int | None) -> None:
        super().__init__(model, names)
        if input_size:
            model.transform.min_size = (input_size,)  # SSD has a fixed size, and ignores this

    def _prepare(self, frames: Tensor) -> tuple[Tensor, tuple[int, int]]:
        images, _ = self.model.transform(list(frames / 255))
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


def load_network(name: str, input_size: int | None) -> Network:
    """A torchvision detector by its function's name, or a transformers one by its hub name or folder."""
    from torchvision import models

    if input_size is not None and not 64 <= input_size <= 4096:
        raise InputError(f"the input size must lie in 64-4096, not {input_size}")
    if name in models.list_models(models.detection):
        weights = models.get_model_weights(name).DEFAULT
        return TorchvisionNetwork(models.get_model(name, weights=weights), weights.meta["categories"], input_size)

    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = transformers.AutoModelForObjectDetection.from_pretrained(name)
        return TransformersNetwork(model, transformers.AutoImageProcessor.from_pretrained(name), input_size)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the detector {name!r}: {str(error).strip().splitlines()[0]}") from error
