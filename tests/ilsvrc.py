"""A miniature copy of the official ILSVRC2015 folder."""

from PIL import Image

from samples import saved, street_frames

OBJECT = (
    "<object><trackid>0</trackid><name>n02958343</name><bndbox><xmax>{2}</xmax><xmin>{0}</xmin><ymax>{3}</ymax>"
    "<ymin>{1}</ymin></bndbox><occluded>0</occluded><generated>0</generated></object>"
)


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
    return root
