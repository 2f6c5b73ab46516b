"""A miniature copy of the official ILSVRC2015 folder, and of the REPP authors' detections."""

import pickle

import numpy as np
from PIL import Image

from samples import saved, street_frames

BUS, CAR = 5, 6
OBJECT = (
    "<object><trackid>0</trackid><name>n02958343</name><bndbox><xmax>{2}</xmax><xmin>{0}</xmin><ymax>{3}</ymax>"
    "<ymin>{1}</ymin></bndbox><occluded>0</occluded><generated>0</generated></object>"
)


def detection(video, frame, label, score, embedded):
    """On the car, in the authors' layout."""
    scores = np.zeros(30, np.float32)
    scores[label] = score
    box = [np.float32(20 + 4 * frame), 40, 80.0, 50.0]
    found = {"image_id": f"val/{video}/{frame:06}", "bbox": box, "scores": scores, "bbox_center": (0.2, 0.3)}
    return found | ({"emb": np.full(4, 0.5, np.float32)} if embedded else {})


def write_authors(folder, videos=2, frames=6, protocol=2):
    """Each detector finds the car wherever it is, but calls it a bus in frame 2."""
    folder.mkdir(parents=True)
    for name in ("preds_yolo", "preds_FGFA", "preds_selsa"):
        with (folder / f"{name}.pckl").open("wb") as file:
            for video in (f"ILSVRC2015_val_{number:08}" for number in range(videos)):
                found = {
                    f"{frame:06}": [detection(video, frame, BUS if frame == 2 else CAR, 0.9, "yolo" in name)]
                    for frame in range(frames - 1)
                }
                pickle.dump((video, found | {f"{frames - 1:06}": []}), file, protocol)
    return folder


def write_ilsvrc(root, videos=2, frames=6):
    """A car in every frame but each video's last. `results.txt` finds it in the first video only."""
    listing, results = [], []
    for number in range(videos):
        video = f"ILSVRC2015_val_{number:08}"
        (root / "Data/VID/val" / video).mkdir(parents=True)
        for frame, pixels in enumerate(street_frames(frames)):
            box, name = (20 + 4 * frame, 40, 100 + 4 * frame, 90), f"{video}/{frame:06}"
            objects = OBJECT.format(*box) if frame < frames - 1 else ""
            size = "<size><width>320</width><height>240</height></size>"
            head = f"<folder>{video}</folder><filename>{frame:06}</filename>{size}"
            saved(root / f"Annotations/VID/val/{name}.xml", f"<annotation>{head}{objects}</annotation>")
            Image.fromarray(pixels).save(root / f"Data/VID/val/{name}.JPEG")
            listing.append(f"{name} {len(listing) + 1}\n")
            if objects and number == 0:
                results.append(f"{len(listing)} 7 0.9 {' '.join(map(str, box))}\n")
    saved(root / "ImageSets/VID/val.txt", "".join(listing))
    saved(root / "results.txt", "".join(results))
    write_authors(root / "authors", videos, frames)
    return root
