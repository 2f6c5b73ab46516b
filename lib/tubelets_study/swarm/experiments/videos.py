"""Several swarms over the same frames, and the scores of their tracks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tubelets.metrics.localisation import best_responses, match_tracks
from tubelets.swarm.context import in_context
from tubelets.swarm.hypotheses import Swarm, SwarmSettings
from tubelets.swarm.network import Network
from tubelets.swarm.tracker import integral
from tubelets.swarm.windows import Responses
from tubelets.table import CORNERS
from tubelets_study.swarm.data.drives import Clip
from tubelets_study.swarm.experiments.configurations import (
    FILTERED,
    PAPERS_FOUR,
    REFINED,
    REFINED_GROUPED,
    Configurations,
)
from tubelets_study.swarm.experiments.scans import replay

Variant = tuple[str, SwarmSettings]  # a configuration of the responses, and the swarm that takes them
OURS = f"{REFINED}, settling"


def variants(settings: SwarmSettings) -> dict[str, Variant]:
    """The paper's four configurations with its plain choice of a winner, then our additions, apart and together."""
    plain = replace(settings, settle_seconds=0)
    settled = {f"{name}, settling": (name, settings) for name in [FILTERED, REFINED_GROUPED, REFINED]}
    return {name: (name, plain) for name in [*PAPERS_FOUR, REFINED]} | settled


@dataclass(frozen=True)
class Footage:
    """A set of videos with their stored raw responses, and what it takes to configure those."""

    clips: list[Clip]
    raw: pd.DataFrame
    configure: Configurations

    def frames(self, clip: Clip) -> Iterator[tuple[np.ndarray, dict[str, Responses]]]:
        for image, windows in replay(clip, self.raw):
            yield image, self.configure(image, windows)


@dataclass(frozen=True)
class Outcome:
    """`tracks` are matched to the truth, with `variant` and `video`. `peaks` is the most hypotheses held at once.

    `best` holds, for each true box and each configuration, the best of the responses that hit it.
    """

    tracks: pd.DataFrame
    peaks: pd.Series
    best: pd.DataFrame


def run_variants(footage: Footage, chosen: Mapping[str, Variant]) -> Outcome:
    tracks, peaks, best = [], pd.Series(0, list(chosen)), []
    for clip in footage.clips:
        swarms = {name: Swarm(settings, clip.fps) for name, (_, settings) in chosen.items()}
        truth = {frame: rows[CORNERS].to_numpy(float) for frame, rows in clip.truth.groupby("frame")}
        for frame, (image, responses) in enumerate(footage.frames(clip)):
            sums = integral(image)
            for name, swarm in swarms.items():
                swarm.step(sums, *responses[chosen[name][0]])
            for name, (windows, _) in responses.items() if frame in truth else ():
                rows = best_responses(windows, truth[frame])[0]
                best += [[name, clip.name, frame, *box] for box in windows[rows[rows >= 0]].tolist()]
        for name, swarm in swarms.items():
            tracks.append(match_tracks(swarm.finish(), clip.truth).assign(variant=name, video=clip.name))
            peaks[name] = max(peaks[name], swarm.peak)
    responses_table = pd.DataFrame(best, columns=["configuration", "video", "frame", *CORNERS])
    return Outcome(pd.concat(tracks, ignore_index=True), peaks, responses_table)


def by_video(tracks: pd.DataFrame, clips: Iterable[Clip]) -> Iterator[tuple[str, Clip, pd.DataFrame]]:
    """Each variant's tracks in each video."""
    named = {clip.name: clip for clip in clips}
    for (variant, video), own in tracks.groupby(["variant", "video"], sort=False):
        yield str(variant), named[str(video)], own


def with_context(tracks: pd.DataFrame, clips: list[Clip], context: Network) -> pd.DataFrame:
    """The tracks that the context classifier keeps. Only filtered, ungrouped responses have scores to weigh."""
    kept = [
        in_context(own, context, clip.size, filtered=variant.startswith((FILTERED, REFINED)))
        for variant, clip, own in by_video(tracks, clips)
    ]
    return pd.concat([tracks.iloc[:0], *kept], ignore_index=True)


def score_tracks(tracks: pd.DataFrame, clips: list[Clip], names: Iterable[str]) -> pd.DataFrame:
    """A row for each variant. An `extra` track is a second one on a sign; `covered` is the share of the true boxes."""
    truth = pd.concat(clip.truth.assign(video=clip.name, object=clip.truth["track_id"].astype(float)) for clip in clips)
    keys = ["video", "frame", "object"]
    tracks = tracks.merge(truth[keys].assign(true_width=truth["x2"] - truth["x1"]), on=keys, how="left")
    rows = {}
    for name in names:
        own = tracks[tracks["variant"] == name]
        whole = own.drop_duplicates(["video", "track_id"])
        true, measured = whole.dropna(subset="object"), own.dropna(subset="error")
        found = len(true.drop_duplicates(["video", "object"]))
        rows[name] = {
            "signs": len(truth.drop_duplicates(["video", "object"])),
            "found": found,
            "extra tracks": len(true) - found,
            "false tracks": len(whole) - len(true),
            "covered %": 100 * len(measured.drop_duplicates(["video", "frame", "object"])) / len(truth),
            "mean error": measured["error"].mean(),
            "median error": measured["error"].median(),
            "width / true": ((measured["x2"] - measured["x1"]) / measured["true_width"]).mean(),
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("configuration")


def track_close_ups(tracks: pd.DataFrame, clips: list[Clip], limit: int = 20) -> list[tuple[np.ndarray, np.ndarray]]:
    """The middle frame and box of each of one variant's first tracks."""
    close_ups = []
    first = tracks[tracks.groupby(["video", "track_id"]).ngroup() < limit]
    for _, clip, own in by_video(first, clips):
        middles = [rows.iloc[len(rows) // 2] for _, rows in own.groupby("track_id")]
        wanted = {row["frame"] for row in middles}
        images = {frame: image for frame, image in enumerate(clip.frames()) if frame in wanted}
        close_ups += [(images[row["frame"]], row[CORNERS].to_numpy(float)) for row in middles]
    return close_ups
