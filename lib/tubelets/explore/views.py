"""What the explorer shows: frames as JPEG, and the timeline and the figures as HTML."""

import io
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from tubelets.table import CORNERS
from tubelets.vision.drawing import WHITE, Box, colour_of, draw_boxes, outline
from tubelets.vision.video import open_video

LONGER_SIDE = 640
KEPT_FRAMES = 2000  # about 100 MB
MOST_TRACKS = 300


def jpeg(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=88)
    return encoded.getvalue()


class Screen:
    """Any frame of a video, scaled for the page. Without a video, and past its end, frames are plain grey.

    Frames are decoded in order and kept, since seeking in a video is not exact.
    """

    def __init__(self, video: Path | None, size: tuple[float, float]) -> None:
        self.video = open_video(video) if video else None
        self.scale = LONGER_SIDE / max(size)
        self.size = max(round(size[0] * self.scale), 1), max(round(size[1] * self.scale), 1)
        self._kept: OrderedDict[int, bytes] = OrderedDict()
        self._coming: Iterator[tuple[int, np.ndarray]] = iter(())
        self._next = -1

    def _pixels(self, frame: int) -> np.ndarray:
        if self.video and frame >= 0 and frame not in self._kept:
            if not 0 <= self._next <= frame:
                self._coming = enumerate(self.video.frames())
            for number, pixels in self._coming:
                self._next = number + 1
                if number > frame - KEPT_FRAMES:
                    self._kept[number] = jpeg(Image.fromarray(pixels).resize(self.size, Image.Resampling.BILINEAR))
                    if len(self._kept) > KEPT_FRAMES:
                        self._kept.popitem(last=False)
                if number == frame:
                    break
        kept = self._kept.get(frame)
        return np.array(Image.open(io.BytesIO(kept)) if kept else Image.new("RGB", self.size, (70, 70, 70)))

    def picture(self, frame: int, boxes: list[Box], truth: list[Box]) -> bytes:
        def scaled(box: Box) -> Box:
            return {**box, **{name: box[name] * self.scale for name in CORNERS}}

        pixels = self._pixels(frame)
        for box in truth:
            outline(pixels, scaled(box), WHITE, 1)
        draw_boxes(pixels, map(scaled, boxes))
        return jpeg(Image.fromarray(pixels))


def timeline(tracks: pd.DataFrame, first: int, last: int) -> str:
    """SVG shapes: a bar for each of the longest tracks, pale where its boxes were filled in."""

    def bar(start: int, end: int, lane: int, style: str, title: str = "") -> str:
        left, width = (100 * frames / (last - first + 1) for frames in (start - first, end - start + 1))
        return f'<rect x="{left:.3f}%" width="{width:.3f}%" y="{9 * lane + 1}" height="7" {style}>{title}</rect>'

    longest = tracks["track_id"].value_counts().index[:MOST_TRACKS]
    shapes, lane_ends = [], list[int]()
    for number, track in tracks[tracks["track_id"].isin(longest)].sort_values("frame").groupby("track_id", sort=False):
        start, end, label = track["frame"].min(), track["frame"].max(), track["label"].iloc[0]
        lane = next((lane for lane, taken in enumerate(lane_ends) if taken + 1 < start), len(lane_ends))
        lane_ends[lane : lane + 1] = [end]
        title = f"<title>#{number} {escape(label)}, frames {start}-{end}</title>"
        shapes.append(bar(start, end, lane, f'fill="rgb{colour_of({"track_id": int(number)})}" stroke="#555"', title))
        filled = track["frame"][track["filled"]]
        for _, gap in filled.groupby((filled.diff() != 1).cumsum()):
            shapes.append(bar(gap.min(), gap.max(), lane, 'fill="white" opacity="0.75"'))
    return f'<svg width="100%" height="{9 * len(lane_ends) + 2}" style="display:block">{"".join(shapes)}</svg>'


def with_cursor(html: str, share: float) -> str:
    cursor = f"position:absolute;top:0;bottom:0;left:{100 * share:.3f}%;border-left:2px solid var(--jp-ui-font-color0)"
    return f'<div style="position:relative">{html}<div style="{cursor}"></div></div>'


def figures_table(figures: Mapping[str, Mapping[str, float | None]]) -> str:
    """A row of figures for each name."""
    table = pd.DataFrame(figures, dtype=float).T
    return f'<div class="jp-RenderedHTMLCommon">{table.to_html(float_format="%.2f", na_rep="", border=0)}</div>'
