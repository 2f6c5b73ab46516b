"""Detectors exported as ONNX. A file does not say how to prepare a picture, so only known exporters' files are run."""

import ast
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
from PIL import Image
from scipy.special import expit, softmax

from tubelets.errors import InputError
from tubelets.vision.detr_graph import MEAN, STD
from tubelets.vision.functions import as_rows
from tubelets.vision.runtime import open_session
from tubelets.vision.sightings import Network, Sighting, corners, in_order

YOLO_GREY, YOLO_STRIDES = 114, (8, 16, 32, 64)
_TYPES = {"float": np.float32, "float16": np.float16, "double": np.float64, "int64": np.int64, "int32": np.int32}

Decode = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]  # from a picture, corners and class scores
Rows = Callable[[np.ndarray], pd.DataFrame]


def load_onnx(path: Path, input_size: int | None, floor: float) -> Network | Rows:
    """A network, or a function for a file that picks each box's class itself."""
    file = _File(path, input_size)
    inputs, outputs = set(file.inputs), set(file.outputs)
    if {"logits", "pred_boxes"} <= outputs and inputs - {"pixel_mask"} == {"pixel_values"}:
        return _transformers(file)
    if outputs == {"labels", "boxes", "scores"} and inputs == {"images", "orig_target_sizes"}:
        return _rt_detr(file, floor)
    if {"dets", "labels"} <= outputs and inputs == {"input"}:
        return _rf_detr(file)
    if len(inputs) == 1:
        return _yolo(file, floor)
    raise file.unknown()


class _File:
    def __init__(self, path: Path, input_size: int | None) -> None:
        if not path.is_file():
            raise InputError(f"{path}: no such file")
        try:
            self.session = open_session(path)
        except ImportError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no other base
            raise InputError(f"{path}: ONNX Runtime cannot load it: {' '.join(str(error).split())}") from None
        self.path, self.input_size = path, input_size
        self.inputs = {one.name: one for one in self.session.get_inputs()}
        self.outputs = {one.name: one for one in self.session.get_outputs()}
        self.about = {name: _literal(text) for name, text in self.session.get_modelmeta().custom_metadata_map.items()}

    def refuse(self, cause: str) -> InputError:
        return InputError(f"{self.path}: {cause}. Run it in a function of your own, and give that as module:function")

    def unknown(self) -> InputError:
        inputs, outputs = (
            ", ".join(f"{n} {one.shape}" for n, one in side.items()) for side in (self.inputs, self.outputs)
        )
        return self.refuse(f"it does not say how to read it, and no known exporter goes from {inputs} to {outputs}")

    def fixed_size(self, name: str) -> tuple[int, int] | None:
        """The (width, height) of a picture input, unless those are free."""
        shape = self.inputs[name].shape
        if len(shape) != 4 or (isinstance(shape[1], int) and shape[1] != 3):
            raise self.refuse(f"its input has shape {shape}, not batch, 3, height, width")
        if isinstance(shape[0], int) and shape[0] != 1:
            raise InputError(f"{self.path}: it takes {shape[0]} pictures at once: export it with a batch of 1")
        if not all(isinstance(side, int) for side in shape[2:]):
            return None
        if self.input_size and self.input_size not in shape[2:]:
            raise InputError(f"{self.path}: its input is fixed at {shape[3]}x{shape[2]}: leave out the input size")
        return shape[3], shape[2]

    def size(self, name: str) -> tuple[int, int]:
        if fixed := self.fixed_size(name):
            return fixed
        if not (sides := self.input_size or self.about.get("imgsz")):
            raise InputError(f"{self.path}: it does not say what size of picture it takes: give --input-size")
        stride = self.about.get("stride", 32)
        height, width = (-(-np.broadcast_to(sides, 2) // stride) * stride).tolist()
        return width, height

    def names(self, count: int) -> list[str]:
        """Its own names for its classes, or else their numbers."""
        names = self.own_names() or [str(k) for k in range(count)]
        if len(names) != count:
            raise self.refuse(f"it names {len(names)} classes, but scores {count}")
        return names

    def own_names(self) -> list[str] | None:
        names = self.about.get("names")
        if names is not None and not isinstance(names, dict | list):
            raise self.refuse("the `names` in its metadata are neither a list nor a dict")
        return in_order(names) if isinstance(names, dict) else names and list(map(str, names))

    def run(self, **feeds: Any) -> dict[str, np.ndarray]:
        """Each output, for a batch of one."""
        try:
            types = {name: _TYPES[one.type.removeprefix("tensor(")[:-1]] for name, one in self.inputs.items()}
        except KeyError:
            raise self.unknown() from None
        try:
            outputs = self.session.run(
                None, {name: np.asarray(feeds[name], kind)[None] for name, kind in types.items()}
            )
        except Exception as error:
            raise InputError(f"{self.path}: ONNX Runtime cannot run it: {' '.join(str(error).split())}") from None
        if any(np.shape(one)[:1] != (1,) for one in outputs):
            raise self.unknown()
        return {name: one[0].astype(np.float32) for name, one in zip(self.outputs, outputs, strict=True)}


class _Exported(Network):
    def __init__(self, file: _File, names: list[str], decode: Decode, settings: Any = None) -> None:
        super().__init__(names)
        self._file, self._decode, self._settings = file, decode, settings

    def __call__(self, pictures: list[np.ndarray]) -> list[Sighting]:
        return [Sighting(boxes, scores[:, self.columns]) for boxes, scores in map(self._decode, pictures)]

    def identity(self) -> Any:
        path = self._file.path
        # Large weights lie beside the file, as NAME.onnx.data or NAME.onnx_data.
        files = sorted(other for other in path.parent.iterdir() if other.name.startswith(path.name) and other.is_file())
        return files, self.classes, self._file.input_size, self._settings


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text


def _sides(picture: np.ndarray) -> list[int]:
    return [picture.shape[1], picture.shape[0]] * 2


def _stretched(picture: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return np.asarray(Image.fromarray(picture).resize(size, Image.Resampling.BILINEAR), np.float32)


def _clipped_rows(file: _File, picture: np.ndarray, rows: np.ndarray, floor: float) -> pd.DataFrame:
    """From rows of corners, score and class, among which are empty ones that pad the output."""
    rows = rows[(rows[:, 4] >= floor) & (rows[:, 4] > 0)]
    rows[:, :4] = rows[:, :4].clip(0, _sides(picture))
    return as_rows(rows[(rows[:, 2:4] > rows[:, :2]).all(1)], file.own_names())


def _transformers(file: _File) -> Network:
    """Optimum's export, which keeps the checkpoint's configuration beside the file or one folder up."""
    needed = "config.json", "preprocessor_config.json"
    folders = [one for one in file.path.absolute().parents[:2] if all((one / name).is_file() for name in needed)]
    if not folders:
        raise InputError(f"{file.path}: put the checkpoint's {' and '.join(needed)} beside it")
    from tubelets.vision.networks import Geometry, load_settings

    config, processor = load_settings(str(folders[0]))
    geometry = Geometry(config, processor, file.input_size, file.fixed_size("pixel_values"))
    names = in_order(config.id2label)

    def decode(picture: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        batch, (height, width) = geometry.prepare([picture])
        pixels = batch[0].numpy()
        mask = np.zeros(pixels.shape[1:], np.uint8)
        mask[:height, :width] = 1
        if "pixel_mask" in file.inputs and all(isinstance(n, int) for n in file.inputs["pixel_mask"].shape[1:]):
            mask = cv2.resize(mask, file.inputs["pixel_mask"].shape[:0:-1], interpolation=cv2.INTER_NEAREST)
        found = file.run(pixel_values=pixels, pixel_mask=mask)
        logits = found["logits"]
        if logits.shape[-1] - len(names) not in (0, 1):
            raise InputError(f"{file.path}: it has {logits.shape[-1]} classes, but config.json names {len(names)}")
        scale = np.array([pixels.shape[2] / width, pixels.shape[1] / height] * 2) * _sides(picture)
        # A softmax head has one more output, for "no object".
        return corners(found["pred_boxes"]) * scale, softmax(logits, -1) if logits.shape[-1] > len(names) else expit(
            logits
        )

    return _Exported(file, names, decode, [folders[0] / name for name in needed])


def _rt_detr(file: _File, floor: float) -> Rows:
    """The export of RT-DETR's and D-FINE's own repositories."""
    size = file.size("images")

    def detect(picture: np.ndarray) -> pd.DataFrame:
        pixels = _stretched(picture, size).transpose(2, 0, 1) / 255
        found = file.run(images=pixels, orig_target_sizes=_sides(picture)[:2])
        return _clipped_rows(file, picture, np.column_stack([found["boxes"], found["scores"], found["labels"]]), floor)

    return detect


def _rf_detr(file: _File) -> Network:
    """The export of the rfdetr package, whose `labels` are logits."""
    size = file.size("input")

    def run(picture: np.ndarray) -> dict[str, np.ndarray]:
        return file.run(input=((_stretched(picture, size) - MEAN) / STD).transpose(2, 0, 1))

    def decode(picture: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        found = run(picture)
        return corners(found["dets"]) * _sides(picture), expit(found["labels"])

    trial = run(np.zeros((*size, 3), np.uint8))
    if trial["labels"].ndim != 2 or trial["dets"].shape != (len(trial["labels"]), 4):  # MMDeploy uses these names too
        raise file.unknown()
    return _Exported(file, file.names(trial["labels"].shape[1]), decode)


def _yolo(file: _File, floor: float) -> Network | Rows:
    """The exports of Ultralytics and YOLOv5. With no metadata, the count of candidates tells which it is."""
    (name,), about = file.inputs, file.about
    width, height = file.size(name)
    described = f"{about.get('description', '')} {about.get('head', '')}".lower().replace("-", "")
    if about.get("task", "detect") not in ("detect", "segment", "pose") or "rtdetr" in described:
        raise file.refuse("of Ultralytics' exports, only YOLO's upright boxes are read")

    def run(picture: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        """The first output for the letterboxed picture, and what takes corners back to the picture's pixels."""
        sides = np.array(_sides(picture)[:2])
        inner = np.maximum(np.rint(sides * min([width, height] / sides)), 1).astype(int)
        left, top = ([width, height] - inner) // 2
        canvas = np.full((height, width, 3), YOLO_GREY, np.uint8)
        canvas[top : top + inner[1], left : left + inner[0]] = cv2.resize(picture, inner.tolist())
        output = next(iter(file.run(**{name: canvas.transpose(2, 0, 1) / np.float32(255)}).values()))
        return output, lambda boxes: (boxes - [left, top] * 2) * np.tile(sides / inner, 2)

    def end_to_end(picture: np.ndarray) -> pd.DataFrame:
        output, back = run(picture)
        return _clipped_rows(file, picture, np.column_stack([back(output[:, :4]), output[:, 4:6]]), floor)

    trial, names = run(np.zeros((height, width, 3), np.uint8))[0], file.own_names()
    if trial.ndim != 2:
        raise file.unknown()
    cells = np.cumsum([-(-width // stride) * -(-height // stride) for stride in YOLO_STRIDES])[2:]
    rows, columns = trial.shape
    says_so = about.get("end2end") is True or (isinstance(about.get("args"), dict) and about["args"].get("nms"))
    # Masks' coefficients or keypoints may follow the classes.
    extras = about.get("task") in ("segment", "pose")
    if names and (says_so or "yolov10" in described) and (columns == 6 or (extras and columns > 6)):
        return end_to_end
    if (rows == 4 + len(names) or (extras and rows > 4 + len(names))) if names else (rows > 4 and columns in cells):
        count, objectness = len(names or ()) or rows - 4, False
    elif (
        (columns == 5 + len(names) and (columns > 6 or rows in 3 * cells))
        if names
        else (columns > 5 and rows in 3 * cells)
    ):
        count, objectness = columns - 5, True
    else:
        raise file.unknown()
    if not names and len(file.outputs) > 1:
        raise file.unknown()

    def decode(picture: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        output, back = run(picture)
        output = output if objectness else output.T
        scores = output[:, 5:] * output[:, 4:5] if objectness else output[:, 4 : 4 + count]
        if scores.size and not -1e-3 <= scores.min() <= scores.max() <= 1 + 1e-3:
            raise file.refuse("its scores lie outside 0-1, so it is not the YOLO export that its shape suggests")
        return back(corners(output[:, :4])), scores.clip(0, 1)

    return _Exported(file, file.names(count), decode)
