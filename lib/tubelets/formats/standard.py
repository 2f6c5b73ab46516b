"""The one way from the rows of any table (CSV, Parquet, JSON) to ours."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES
from tubelets.formats import columns, values
from tubelets.formats.reading import Hints, frames_in_names, with_corners
from tubelets.table import CORNERS, ONE_CLASS

CELLS = {"xyxy": CORNERS, "xywh": ["x1", "y1", "width", "height"], "cxcywh": ["cx", "cy", "width", "height"]}
CAMERAS = {"camera", "cameraid", "cameraname", "cam", "camid", "streamid", "sourceid"}
SOURCES = {"source", "file", "filename", "filepath", "path", "key"}  # which name a video if they end as its file does
TURNS = {"angle", "rotation", "theta", "r"}
LONGEST_STEP = 10  # between two frames, in seconds; times further apart may be milliseconds
CLOCK = 1e9  # seconds since 1970 are more than this

log = logging.getLogger("tubelets")


def standardise(rows: pd.DataFrame, path: Path, hints: Hints, given: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Give the columns our names, and the boxes as corners."""
    said = columns.parsed(hints.columns) if given is None else given
    if isinstance(said, list):
        raise InputError(f"{path}: its columns have names, so --columns takes OURS=THEIRS, such as frame=n")
    header, attrs = list(rows.columns), dict(rows.attrs)
    theirs = columns.recognised(header, said)
    is_labels = hints.truth or (hints.truth is None and theirs.keys() & {"track_id", "ignore"})
    columns.require(theirs, header, path, score=not is_labels and said.get("score") != "")
    rows = _without_empty_frames(rows, theirs)
    if "frame" in theirs and len(rows) and Path(str(rows[theirs["frame"]].iloc[0])).suffix.lower() in IMAGE_SUFFIXES:
        rows, theirs["image"] = rows.rename(columns={theirs.pop("frame"): "frame_file"}), "frame_file"
    rows = values.with_numbers(rows, [name for ours, name in theirs.items() if columns.is_numeric(ours)], path)
    _refuse_unclear_boxes(rows, theirs, said, path)
    names = {name: ours for ours, name in theirs.items()}
    rows = rows.rename(columns=names | {name: f"{name}_" for name in header if name in {*theirs, *said} - names.keys()})
    if said.get("score") == "" and not hints.truth:
        rows["score"] = 1.0
    if "%" in theirs.get("score", "") and hints.scores is None and rows["score"].max() > 1:
        rows["score"] /= 100
    if "track_id" in rows and len(rows) and rows["track_id"].isna().all():
        del rows["track_id"]
    if "label" in rows:
        rows = _with_class_ids(rows, theirs["label"], said)
    elif not any(name.startswith("score_") for name in theirs):
        rows["label"] = "person" if "bb_left" in header else ONE_CLASS  # MOTChallenge's field names
    if "video" not in said:
        rows = _with_videos(rows, theirs.get("video"), path)
    if "image" in theirs:
        rows = _with_frames(rows.rename(columns={"image": theirs["image"]}), theirs["image"], path)
    if "milliseconds" in theirs:
        rows["time"] = rows.pop("milliseconds") / 1000
    if "frame" not in rows:
        rows, facts = _with_frames_from_time(rows, theirs.get("time", ""), "time" in said, path, hints)
        attrs |= facts
    rows = _with_corners(rows, theirs, path)
    rows.attrs = attrs | ({"image_size": alignment.FRACTIONS} if _are_fractions(rows) else {})
    return alignment.in_pixels(rows, attrs.get("image_size"))


def _without_empty_frames(rows: pd.DataFrame, theirs: Mapping[str, str]) -> pd.DataFrame:
    """Many programs write a row with no box and no score for a frame in which they found nothing."""
    empty = np.ones(len(rows), bool)
    for ours, name in theirs.items():
        if empty.any() and ours != "frame" and (columns.is_numeric(ours) or ours in CELLS):
            empty &= rows[name].isna().to_numpy() | (rows[name].dtype == "str" and (rows[name] == "").to_numpy())
    return rows[~empty] if empty.any() else rows


def _refuse_unclear_boxes(rows: pd.DataFrame, theirs: Mapping[str, str], said: Mapping[str, str], path: Path) -> None:
    if "width" not in theirs and not theirs.keys() & {"xywh", "cxcywh"}:
        return
    header = list(rows.columns)
    for name in header if not {*theirs, *said} & columns.ANGLES.keys() else []:
        if columns.spelling(name) in TURNS and rows[name].dtype.kind in "iuf" and rows[name].any():
            advice = f"--columns degrees={name} or --columns radians={name}; if it does not turn them, degrees="
            raise columns.refusal(path, header, f"column '{name}' may turn the boxes, by an unknown unit", advice)
    if "x1" in said or columns.spelling(theirs.get("x1", "")) != "x" or "width" not in theirs or rows.empty:
        return
    x, y = theirs["x1"], theirs["y1"]
    start, size = rows[[x, y]].to_numpy(), rows[[theirs["width"], theirs["height"]]].to_numpy()
    # Centres of boxes that were cut at the picture's edge lie just half a box from it. Fractions are YOLO's centres.
    margin = (start - size / 2).min()
    if path.suffix.lower() in (".json", ".jsonl") or (margin > -0.01 if size.max() <= 1.5 else abs(margin) <= 0.5):
        advice = f"--columns cx={x},cy={y} for the centre, or --columns left={x},top={y}"
        raise columns.refusal(path, header, f"'{x}' and '{y}' may be a box's centre or its top left corner", advice)
    if margin > 0:
        log.warning(
            "%s: %s and %s are read as the top left corner; for the centre, --columns cx=%s,cy=%s.", path, x, y, x, y
        )


def _with_class_ids(rows: pd.DataFrame, name: str, said: Mapping[str, str]) -> pd.DataFrame:
    """Class numbers stay, as `class_id`. Where a `name` goes with each, as in Ultralytics' tables, it is the label."""
    is_id = columns.spelling(name) in ("classid", "categoryid", "labelid")
    named = "name" in rows and "label" not in said and name != "label"
    if (
        not (is_id or named)
        or not values.matches(values.as_text(rows["label"].drop_duplicates()), r"\d{1,9}(\.0+)?").all()
    ):
        return rows
    numbers = rows["label"].astype(float).astype(int)
    # Many more names than classes are those of files or of individuals.
    if named and rows["name"].dtype.kind == "O" and 0 < rows["name"].nunique() <= 2 * numbers.nunique():
        rows, is_id = rows.assign(label=rows["name"]).drop(columns="name"), True
    return rows.assign(class_id=numbers) if is_id and "class_id" not in rows else rows


def _with_videos(rows: pd.DataFrame, video: str | None, path: Path) -> pd.DataFrame:
    """Nothing may link across cameras or video files, whatever their column is called."""
    if video and not columns.spelling(video).startswith("video"):
        log.warning("%s: column '%s' names each box's video; if it does not, --columns video=.", path, video)
    for name in rows.columns[rows.columns.map(lambda name: columns.spelling(name) in CAMERAS | SOURCES).to_numpy(bool)]:
        text = rows[name].astype("string")
        distinct = text.dropna().unique()
        are_files = all(Path(value).suffix.lower() in VIDEO_SUFFIXES for value in distinct)
        if len(distinct) < 2 or not (are_files or columns.spelling(name) in CAMERAS):
            continue
        if "video" not in rows:
            rows = rows.assign(video=text)
        elif text.groupby(rows["video"]).nunique().max() > 1:
            rows = rows.assign(video=rows["video"].astype("string") + "/" + text)
    return rows


def _with_frames(rows: pd.DataFrame, image: str, path: Path) -> pd.DataFrame:
    found = frames_in_names(rows[image])
    problem = "ends in no frame number: name the frames' column with --columns frame=NAME, or time=NAME"
    values.refuse(found["frame"].isna(), rows[image], path, problem)
    return rows.assign(**{name: column for name, column in found.items() if name not in rows})


def _with_frames_from_time(
    rows: pd.DataFrame, name: str, unit_is_given: bool, path: Path, hints: Hints
) -> tuple[pd.DataFrame, dict[str, object]]:
    """The video's frames if its rate is known. Otherwise frames at the rate that the times show."""
    seconds, is_clock_text = _seconds(rows["time"].rename(name or "time"), path)
    if not unit_is_given and not is_clock_text and re.search(r"(?i:(\b|_)(ms|msec)\b)|[a-z]Ms$", name):
        seconds, unit_is_given = seconds / 1000, True
    unit_is_given |= not name or bool(re.search(r"(?i)sec|(\b|_)s\b", name))
    advice = f"--columns seconds={name}, --columns milliseconds={name} or --columns frame={name}"
    if len(rows) and not unit_is_given and (is_clock_text or name != "time") and (seconds % 1 == 0).all():
        cause = f"column '{name}' has no fractions of a second, so several frames may share a time"
        raise InputError(f"{path}: {cause}; if none do, give its unit with {advice}")
    videos = rows["video"].astype("string").fillna("") if "video" in rows else np.zeros(len(rows))
    by_clock = seconds.min() > CLOCK
    if by_clock:
        seconds = (seconds - seconds.groupby(videos).transform("min")).round(6)
    stated = rows["video_fps"].iloc[0] if "video_fps" in rows and rows["video_fps"].nunique() == 1 else None
    fps = hints.fps or (stated if isinstance(stated, float | np.number) and stated > 0 else None)
    frames, rates = np.zeros(len(rows)), {}
    for video, places in seconds.groupby(videos).indices.items():
        times, which = np.unique(seconds.to_numpy()[places], return_inverse=True)
        gaps = np.diff(times)
        step = gaps[gaps <= 1.6 * np.quantile(gaps, 0.25)].mean() if len(gaps) else 1.0
        if step >= LONGEST_STEP and not (unit_is_given or is_clock_text):
            raise InputError(f"{path}: the times in column '{name}' are {step:g} apart, in an unknown unit: {advice}")
        if fps:
            numbers = np.round(times * fps)
            if (np.diff(numbers) == 0).any():
                raise InputError(f"{path}: its times are {gaps.min():g} s apart, too close for {fps:g} frames a second")
        else:
            numbers = np.r_[0, np.round(gaps / step).clip(1).cumsum()]
            rates[video] = float(numbers[-1] / np.ptp(times)) if len(gaps) else 1.0
            numbers += np.round(times[0] * rates[video])
        frames[places] = numbers[which]
    facts: dict[str, object] = {"first_frame": 0, "fps": fps or (rates if "video" in rows else rates.get(0, 1.0))}
    if by_clock or not fps:
        facts["numbering"] = alignment.FROM_CLOCK if by_clock else alignment.FROM_TIME
    return rows.assign(frame=frames, time=seconds), facts


def _seconds(times: pd.Series, path: Path) -> tuple[pd.Series, bool]:
    """Numbers as they are; durations such as 0:01:02.5, and dates, as seconds. And whether it was one of those."""
    if times.dtype.kind in "iuf" or (times.dtype.kind == "O" and not times[:1].astype(str).str.contains(":").any()):
        return values.with_numbers(times.to_frame(), [times.name], path)[times.name], False
    text = times.astype("string")
    if times.dtype.kind == "m" or not text.str.contains("-").any():
        spans = pd.to_timedelta(text.str.replace(r"^(\d+:[\d.]+)$", r"0:\1", regex=True), errors="coerce")
    else:
        spans = pd.to_datetime(text, format="ISO8601", utc=True, errors="coerce") - pd.Timestamp(0, tz="UTC")
    values.refuse(spans.isna(), times, path, "is neither seconds, a time such as 0:01:02.5, nor an ISO date")
    return spans.dt.total_seconds(), True


def _with_corners(rows: pd.DataFrame, theirs: Mapping[str, str], path: Path) -> pd.DataFrame:
    """A turned box gives the upright one around it, and keeps its corners as `oriented_box`."""
    given = set(theirs)
    for layout in given & CELLS.keys():
        numbers = _four_numbers(rows.pop(layout).rename(theirs[layout]), path)
        rows = rows.rename(columns={name: f"{name}_" for name in CELLS[layout]})
        rows, given = rows.assign(**dict(zip(CELLS[layout], numbers.T, strict=True))), given | {*CELLS[layout]}
    if {"width", "height"} <= given and not {*CORNERS} <= given:
        centred = {"cx", "cy"} <= given
        rows = (
            rows.drop(columns=CORNERS[:2], errors="ignore").rename(columns={"cx": "x1", "cy": "y1"})
            if centred
            else rows
        )
        rows = with_corners(rows, centred=centred)
    if unit := next((unit for unit in columns.ANGLES if unit in given), None):
        angle = rows.pop(unit).to_numpy()
        points = rows[CORNERS].to_numpy()[:, [0, 2, 2, 0]] + 1j * rows[CORNERS].to_numpy()[:, [1, 1, 3, 3]]
        centre, turn = (
            points.mean(axis=1, keepdims=True),
            np.exp(1j * (np.radians(angle) if unit == "degrees" else angle)),
        )
        points = centre + (points - centre) * turn[:, None]
        corners = np.stack([points.real, points.imag], axis=2).round(10)
    elif {*columns.FOUR_CORNERS} <= given:
        corners = rows[columns.FOUR_CORNERS].to_numpy().reshape(-1, 4, 2)
        rows = rows.drop(columns=columns.FOUR_CORNERS)
    else:
        return rows
    upright = dict(zip(CORNERS, np.hstack([corners.min(axis=1), corners.max(axis=1)]).T, strict=True))
    return rows.assign(**upright, oriented_box=pd.Series(corners.tolist(), rows.index, object))


def _four_numbers(cells: pd.Series, path: Path) -> np.ndarray:
    """From lists, or from their text as Python, NumPy and torch print it."""
    wrapping = r"[A-Za-z_][\w.]*\(|(device|dtype)=[^)]*|[\[\](),;'\"]"
    text = values.as_text(cells.map(str) if cells.dtype == object else cells)
    text = pc.utf8_trim_whitespace(pc.replace_substring_regex(text, wrapping, " "))
    values.refuse(
        ~values.matches(text, rf"({values.NUMBER}\s+){{3}}{values.NUMBER}"), cells, path, "is not four numbers"
    )
    return np.asarray(pc.list_flatten(pc.ascii_split_whitespace(text)).cast("float64")).reshape(-1, 4)


def _are_fractions(rows: pd.DataFrame) -> bool:
    # Detectors let boxes overhang the image a little.
    return all(rows[name].abs().max() <= 1.5 for name in CORNERS) and bool((rows[CORNERS] % 1 != 0).any(axis=None))
