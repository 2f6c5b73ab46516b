from notebooks import definitions
from samples import saved


def test_each_video_counts_from_its_own_first_frame(tmp_path):
    for name, first in (("a", 1), ("b", 0)):
        frames = range(first, first + 3)
        saved(tmp_path / "truth" / f"{name}.txt", "".join(f"{k},1,10,10,20,20,1,1,1\n" for k in frames))
        saved(tmp_path / "found" / f"{name}.txt", "".join(f"{k},-1,10,10,20,20,0.9,-1,-1,-1\n" for k in frames))
    entry = {"truth": "truth", "detections": "found", "fps": 10, "image_size": [64, 64]}
    own = definitions("repp/00-prepare").load_own("yard", entry, tmp_path, 2)
    for table in (own.truth, own.detections):
        assert table.groupby("video")["frame"].agg(list).to_dict() == {"a": [0, 1, 2], "b": [0, 1, 2]}
    assert own.videos["frames"].tolist() == [3, 3]
