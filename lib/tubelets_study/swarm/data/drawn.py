"""The sample's stand-ins: drawn warning signs, and scenes made of photographs that scikit-image ships."""

import cv2
import numpy as np
import skimage.data

from tubelets.swarm.patches import cut
from tubelets.swarm.windows import part
from tubelets_study.swarm.data.crops import Crop

SYMBOLS = "!?+=XTZSHAV7452"
PHOTOGRAPHS = ["astronaut", "brick", "camera", "chelsea", "coffee", "coins", "grass", "gravel", "rocket"]


def draw_scenes(count: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Each scene is two by two random parts of the photographs."""
    photographs = [getattr(skimage.data, name)() for name in PHOTOGRAPHS]
    photographs = [np.dstack([photo] * 3) if photo.ndim == 2 else photo for photo in photographs]

    def tile() -> np.ndarray:
        photo = photographs[rng.integers(len(photographs))]
        left, top = rng.uniform(0, 0.3, 2)
        whole = np.array([0.0, 0.0, photo.shape[1], photo.shape[0]])
        return cut(photo, part(whole, (left, top, left + 0.7, top + 0.7)), (320, 200), rng.uniform(-10, 10))

    return [np.vstack([np.hstack([tile(), tile()]) for _ in range(2)]) for _ in range(count)]


def draw_crops(per_kind: int, rng: np.random.Generator) -> list[Crop]:
    """`per_kind` signs with each symbol, each at three sizes."""
    crops = []
    for symbol in SYMBOLS:
        for number in range(per_kind):
            picture = _draw_sign(symbol, rng)
            for side in (40, 60, 120):
                pixels = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
                crops.append(Crop(pixels, np.array([20, 30, 220, 210]) * side / 240, symbol, f"{symbol}/{number}"))
    return crops


def _draw_sign(symbol: str, rng: np.random.Generator) -> np.ndarray:
    picture = cv2.resize(rng.integers(20, 200, (5, 5, 3), dtype=np.uint8), (240, 240), interpolation=cv2.INTER_CUBIC)
    light = rng.uniform(0.45, 1)
    red, white = (light * np.array(colour) for colour in [(rng.uniform(170, 240), 35, 40), (245, 245, 235)])
    corners = np.array([[120 + rng.integers(-4, 5), 42], [207, 197], [32, 197]])
    cv2.fillPoly(picture, [corners], white.tolist())
    cv2.polylines(picture, [corners], True, red.tolist(), 24, cv2.LINE_AA)
    (width, _), _ = cv2.getTextSize(symbol, cv2.FONT_HERSHEY_SIMPLEX, 2.5, 9)
    cv2.putText(picture, symbol, (120 - width // 2, 174), cv2.FONT_HERSHEY_SIMPLEX, 2.5, (15, 15, 15), 9, cv2.LINE_AA)
    return picture
