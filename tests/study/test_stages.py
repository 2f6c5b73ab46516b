"""dvc.yaml says what the notebooks do, and a cheap change reruns nothing costly."""

import re

import pytest

from scenes import ROOT
from stages import STAGES, code, draws, holds, imports, reach, rerun_by

each_stage = pytest.mark.parametrize("stage", STAGES)
DRAWING = set(filter(draws, STAGES))
WORK = "work/${study}"
TIMINGS = [
    f"{WORK}/{path}" for path in ("detect/timing.json", "postprocess/timing.csv", "time", "time_live", "time_pixels")
]
TIMINGS += [f"{WORK}/{stage}/timing.parquet" for stage in ("swarm_cascade", "swarm_product")]


def outputs(stage):
    return [out for out in STAGES[stage]["outs"] if isinstance(out, str)]


def test_imports_are_found_wherever_they_stand():
    found = imports("import tubelets\ndef f():\n    from a.b import c\n    tubelets.evaluate()")
    assert found == {"a", "a.b", "a.b.c", "tubelets", "tubelets.evaluate", "tubelets.metrics"}


@each_stage
def test_a_stage_lists_its_notebook_and_all_that_it_imports(stage):
    needed = reach(stage)[1] | set(re.findall(r"notebooks/\S+", STAGES[stage]["cmd"]))
    assert sorted(file for file in needed if stage not in rerun_by(file)) == []


@each_stage
def test_a_stage_lists_no_code_that_it_does_not_import(stage):
    listed = [dep for dep in STAGES[stage]["deps"] if holds("lib", dep)]
    assert all((ROOT / dep).exists() for dep in listed)
    sources = [dep for dep in listed if dep.endswith(".py") or (ROOT / dep).is_dir()]
    assert [dep for dep in sources if not any(holds(dep, file) for file in reach(stage)[1])] == []


@each_stage
def test_a_stage_lists_the_settings_and_stages_that_it_reads(stage):
    sections = {name.split(".")[0] for name in STAGES[stage].get("params", []) if isinstance(name, str)}
    assert set(re.findall(r"study\.settings\([\"'](\w+)", code(stage))) - sections - {"scheduler"} == set()
    sources = {dep.split("/")[2] for dep in STAGES[stage]["deps"] if holds(WORK, dep)}
    assert set(re.findall(r'study\.folder\("(\w+)"', code(stage))) - sources - {stage} == set()


@each_stage
def test_a_stage_either_computes_or_draws(stage):
    computing = {"torch", "sklearn", "tubelets.refinement", "tubelets.fitting", "tubelets_study.scoring"}
    assert not reach(stage)[0] & (computing if draws(stage) else {"matplotlib", "seaborn", "tubelets_study.drawing"})


def test_the_report_gathers_every_drawing_stage():
    assert {f"{WORK}/{stage}" for stage in DRAWING - {"report"}} <= set(STAGES["report"]["deps"])


def test_a_change_of_style_reruns_only_drawing():
    assert rerun_by("lib/tubelets_study/drawing/style.py") - {"report"} == DRAWING - {"report"}
    drawn = [out for stage in DRAWING for out in outputs(stage)]
    assert not [
        dep for stage in STAGES.keys() - DRAWING for dep in STAGES[stage]["deps"] for out in drawn if holds(out, dep)
    ]


def test_the_cvat_reader_reruns_no_detection_or_training():
    """The pipeline's test shows that `prepare` then writes the same bytes."""
    assert rerun_by("lib/tubelets/formats/cvat.py") == {"prepare", "time", "time_live", "time_pixels"}


def test_shipping_models_reruns_only_the_stages_that_read_them():
    """The pipeline's test runs the others without them."""
    assert rerun_by("lib/tubelets/models/embedder.safetensors") == {"prepare", "time", "time_live", "time_pixels"}
    assert (
        rerun_by("lib/tubelets/models/stitch.safetensors")
        == rerun_by("lib/tubelets/models/linker.json")
        == {"time", "time_live", "time_pixels"}
    )


@pytest.mark.parametrize("timing", TIMINGS)
def test_timings_feed_only_drawing(timing):
    assert any(holds(out, timing) for stage in STAGES for out in outputs(stage))
    readers = {
        name for name, stage in STAGES.items() for dep in stage["deps"] if holds(dep, timing) or holds(timing, dep)
    }
    assert readers and readers <= DRAWING


def test_a_change_of_captions_reruns_no_detection_or_training():
    assert rerun_by("lib/tubelets/vision/drawing.py") - DRAWING == {"time", "time_live", "time_pixels"}
