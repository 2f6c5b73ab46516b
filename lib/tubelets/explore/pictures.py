"""A video's frames, and cuttings from them, as JPEG for the page."""

import io
import math
from collections.abc import Iterator, Sequence

from PIL import Image

from tubelets.errors import InputError
from tubelets.vision.video import Picture, Video

PLAYED_SIDE = 1280  # the longer one, in pixels; a paused frame comes whole
CUTTING_SIDE = 128
CUTTING_MARGIN = 1.15
QUALITY = 85
WORTH_SEEKING = 40  # frames ahead


class Pictures:
    """Reads on from the last frame if it can, and otherwise seeks. A damaged video is not `seekable`."""

    def __init__(self, video: Video, seekable: bool = True) -> None:
        self.video, self._seekable = video, seekable
        self._end = math.inf  # where reading from the start has failed
        self._coming: Iterator[Picture] = iter(())
        self._last: Picture | None = None

    def _picture(self, number: int) -> Picture | None:
        last, self._last = self._last, None  # after an error, seek again
        if last and last.number == number:
            self._last = last
        elif 0 <= number < self._end:
            if not (last and 0 < number - last.number <= (WORTH_SEEKING if self._seekable else math.inf)):
                self._coming = self.video.pictures(number if self._seekable else 0)
            try:
                self._last = next((picture for picture in self._coming if picture.number == number), None)
            except InputError:
                if self._seekable:
                    raise
                self._end = number
        return self._last

    def frame(self, number: int, whole: bool = False) -> bytes:
        """Empty where the video has no such frame."""
        if not (picture := self._picture(number)):
            return b""
        scale = 1 if whole else min(PLAYED_SIDE / max(self.video.size), 1)
        width, height = (max(round(side * scale), 1) for side in self.video.size)
        return _jpeg(Image.fromarray(picture.pixels((width, height))))

    def cutting(self, number: int, box: Sequence[float]) -> bytes:
        """The inside of a box that is given in fractions of the frame, with a little around it."""
        if not (picture := self._picture(number)):
            return b""
        image, edges = Image.fromarray(picture.pixels()), []
        for low, high, side in zip(box[:2], box[2:], image.size, strict=True):
            centre, reach = side * (low + high) / 2, side * (high - low) / 2 * CUTTING_MARGIN
            start = min(max(round(centre - reach), 0), side - 1)
            edges.append((start, min(max(round(centre + reach), start + 1), side)))
        (left, right), (top, bottom) = edges
        image = image.crop((left, top, right, bottom))
        image.thumbnail((CUTTING_SIDE, CUTTING_SIDE))
        return _jpeg(image)


def _jpeg(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=QUALITY)
    return encoded.getvalue()
