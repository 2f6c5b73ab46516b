import csv

import pandas as pd
import pytest

from samples import CLEAN, CLEAN_ROWS, COLUMNS, refused, rows, saved
from tubelets import read, write
from tubelets.formats import read_detections, read_truth

HEADER, FIRST, SECOND = CLEAN.splitlines()
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")

AS_PEOPLE_SAVE_IT = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": EUROPEAN,
    "quoted decimal commas": "\n".join('"' + line.replace(";", '","') + '"' for line in EUROPEAN.splitlines()),
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "upper case": CLEAN.replace(HEADER, HEADER.upper()),
    "blank rows": f"\n{HEADER}\n\n{FIRST}\n,,,,,,\n  \n{SECOND}\n\n",
    "title": f'Yard, "north" camera\nsep=,\n\n{CLEAN}',
    "padded title": f"Yard;;;;;;\n;;;;;;\n{EUROPEAN}",
    "spaces": CLEAN.replace(",", " , "),
    "trailing delimiter": CLEAN.replace("\n", ",\n"),
    "no last line end": CLEAN.rstrip(),
    "percent signs": CLEAN.replace("0.9", "90%").replace("0.75", "75 %"),
    "percent in the header": CLEAN.replace("score", "Confidence (%)").replace("0.9", "90").replace("0.75", "75"),
    "commented header": "# " + CLEAN,
    "YOLOv5": "frame,xmin,ymin,xmax,ymax,confidence,class,name\n"
    "1,10.5,20,30,60.25,0.9,2,car\n2,12,21,32,61,0.75,9,traffic light\n",
    "left and width": "Frame ID,left,top,width,height,conf,class\n"
    "1,10.5,20,19.5,40.25,0.9,car\n2,12,21,20,40,0.75,traffic light\n",
    "centres": "frame,x_center,y_center,w,h,conf,label\n"
    "1,20.25,40.125,19.5,40.25,0.9,car\n2,22,41,20,40,0.75,traffic light\n",
    "x0 and x1": CLEAN.replace("x1,y1,x2,y2", "x0,y0,x1,y1"),
    "file names and image sizes": "filename,width,height,class,xmin,ymin,xmax,ymax,score\n"
    "0001.jpg,640,480,car,10.5,20,30,60.25,0.9\n0002.jpg,640,480,traffic light,12,21,32,61,0.75\n",
}


@pytest.mark.parametrize("text", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_reads_like_the_clean_file(tmp_path, text):
    assert rows(read(saved(tmp_path / "boxes.csv", text))) == CLEAN_ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Title\n{HEADER}\n\n{FIRST}\n \n{SECOND.replace('21', 'abc')}", "row 6, column 'y1': 'abc' is not a finite"),
        (CLEAN.replace("0.75", "nan"), "row 3, column 'score'"),
        (CLEAN.replace("32", "inf"), "row 3, column 'x2'"),
        (CLEAN.replace(",car", ","), "row 2, column 'label'"),
        (CLEAN.replace("\n2,", "\n2.5,"), "row 3, column 'frame': '2.5' is not a whole number"),
        (CLEAN.replace("0.75", "75"), "row 3, column 'score'.*--scores percent"),
        (CLEAN.replace("y2", "depth"), "no column 'y2'"),
        (CLEAN.replace("score", "weight"), "no column 'score'"),
        (CLEAN.replace("y2", "x2"), "column 'x2' appears twice"),
        (CLEAN[:-22], "row 3 has 5 fields, not 7: is it cut off"),
        (CLEAN + "3,1,1,2,2,0.5,traff", "row 4, column 'label': 'traff' looks cut off"),
        (CLEAN.replace(",car", ',"car'), "quote"),
        (EUROPEAN.replace(";32;", ";1.032;"), "row 3, column 'x2'.*decimal comma"),
        (CLEAN.replace(",32,", ',"1,032",'), "row 3, column 'x2'.*thousands"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("", "is empty"),
        ("1,2,418,185,554,288,0.9\n1,2,398,185,549,298,0.9\n", "add a header row"),
        (f"{FIRST}\n{SECOND}\n", "add a header row"),
    ],
)
def test_bad_input_is_named(tmp_path, text, message):
    with refused(f"boxes.csv: .*{message}"):
        read(saved(tmp_path / "boxes.csv", text))


def test_percentages_and_logits_convert_on_request(tmp_path):
    path = saved(tmp_path / "boxes.csv", CLEAN.replace("0.9", "0").replace("0.75", "2"))
    assert read(path, scores="percent")["score"].tolist() == [0, 0.02]
    assert read(path, scores="logit")["score"].tolist() == pytest.approx([0.5, 0.880797])


def test_fractions_take_the_image_size(tmp_path):
    path = saved(tmp_path / "boxes.csv", f"{HEADER}\n0,0.1,0.2,0.5,1,0.9,car\n")
    assert rows(read(path, image_size=(200, 100))) == [[0, 20, 20, 100, 100, 0.9, "car"]]


def test_text_that_looks_like_something_else_stays_text(tmp_path):
    table = read(saved(tmp_path / "boxes.csv", f"video,{HEADER},plate,count\n0007,0,1,1,2,2,0.5,NA,007,12\n"))
    assert table.loc[0, ["video", "label", "plate", "count"]].tolist() == ["0007", "NA", "007", 12]


def test_a_spreadsheet_finds_no_formula(tmp_path):
    table = pd.DataFrame([[0, -1, 1, 2, 2, 0.5, "=1+1", "@SUM(A1)"]], columns=[*COLUMNS, "+note"])
    write(table, tmp_path / "boxes.csv")
    header, row = csv.reader((tmp_path / "boxes.csv").read_text().splitlines())
    assert (header[-1], row[1], row[-2:]) == ("'+note", "-1", ["'=1+1", "'@SUM(A1)"])
    assert rows(read(tmp_path / "boxes.csv"), list(table.columns)) == rows(table, list(table.columns))


def test_labels_need_no_score_but_detections_do(tmp_path):
    path = saved(tmp_path / "truth.csv", "frame,id,x1,y1,x2,y2,label,ignore\n0,4,1,1,2,2,car,no\n0,,1,1,9,9,,TRUE\n")
    assert read_truth(path)[["label", "ignore"]].to_numpy().tolist() == [["car", False], ["", True]]
    assert read(path)["track_id"].tolist() == [4, pd.NA]
    with refused("no column 'score'"):
        read_detections(path)


@pytest.mark.parametrize(("name", "peer"), [("boxes.csv", pd.read_csv), ("boxes.parquet", pd.read_parquet)])
def test_class_vectors_and_embeddings_survive(tmp_path, name, peer):
    vectors = {"score_Red car": 0.25, "score_N/A": 0.5, "score_s": 0.125, "embedding_0": -0.5}
    table = pd.DataFrame([{"frame": 10**9, "x1": 0.5, "y1": 0.5, "x2": 9.5, "y2": 9.5} | vectors])
    write(table, tmp_path / name)
    pd.testing.assert_frame_equal(read(tmp_path / name), table)
    pd.testing.assert_frame_equal(peer(tmp_path / name), table)


def test_parquet_keeps_rate_and_size_and_takes_other_names(tmp_path):
    table = pd.DataFrame(CLEAN_ROWS, columns=["frame", "xmin", "ymin", "xmax", "ymax", "conf", "class"])
    table.attrs = {"fps": 12.5, "image_size": (64, 48)}
    table.set_index("frame").to_parquet(tmp_path / "theirs.parquet")
    write(read(tmp_path / "theirs.parquet"), tmp_path / "ours.parquet")
    ours = read(tmp_path / "ours.parquet")
    assert (rows(ours), ours.attrs["fps"], ours.attrs["image_size"]) == (CLEAN_ROWS, 12.5, (64, 48))


@pytest.mark.parametrize("cells", ["1,032;1,060.5", "1.032;1.060,5", "1\xa0032;1\xa0060,5"])
def test_thousands_separators_that_cannot_be_decimal_marks(tmp_path, cells):
    path = saved(tmp_path / "boxes.csv", f"{HEADER.replace(',', ';')}\n0;1;1;{cells};1;car\n")
    assert rows(read(path)) == [[0, 1, 1, 1032, 1060.5, 1, "car"]]
