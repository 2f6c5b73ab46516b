# One pipeline for both studies: `dvc repro` here runs the sample, and in benchmarks/ the real one.
vars:
  - study.yaml
  - run: papermill --kernel python3 --log-level WARNING --no-progress-bar

stages:
  prepare:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/00-prepare.ipynb work/${study}/prepare.ipynb
    deps:
      - notebooks/repp/00-prepare.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets_study/datasets/faults.py
      - lib/tubelets_study/datasets/imagenet_vid.py
      - lib/tubelets_study/datasets/own.py
      - lib/tubelets/formats/paired.py
      - lib/tubelets_study/datasets/public.py
      - lib/tubelets_study/datasets/sample.py
      - lib/tubelets_study/datasets/staged_tracks.py
      - lib/tubelets/files.py
      - lib/tubelets/formats
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
    params: [prepare, stage_sample]
    outs:
      - work/${study}/prepare/filmed
      - work/${study}/prepare/detected
      - work/${study}/prepare/tracks
      - work/${study}/prepare/report

  detect:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/01-detect.ipynb work/${study}/detect.ipynb
    deps:
      - notebooks/repp/01-detect.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets_study/feature_maps.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/vision/detection.py
      - lib/tubelets/vision/embedder.py
      - lib/tubelets/vision/networks.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/prepare/filmed
    params: [detect]
    outs:
      - work/${study}/detect/sets
      - work/${study}/detect/maps
      - work/${study}/detect/timing.json
      - work/${study}/detect/report

  build_triplets:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/02-build-triplets.ipynb work/${study}/build_triplets.ipynb
    deps:
      - notebooks/repp/02-build-triplets.ipynb
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets_study/training/triplets.py
      - lib/tubelets/vision/video.py
      - work/${study}/prepare/tracks
      - work/${study}/detect/sets
    params: [build_triplets]
    outs: ["work/${study}/build_triplets"]

  train_embedder:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/03-train-embedder.ipynb work/${study}/train_embedder.ipynb
    deps:
      - notebooks/repp/03-train-embedder.ipynb
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets_study/feature_maps.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets_study/training/embedder.py
      - lib/tubelets/vision/embedder.py
      - lib/tubelets/vision/video.py
      - work/${study}/detect/sets
      - work/${study}/detect/maps
      - work/${study}/build_triplets
    params: [train_embedder, detect.detector]
    outs:
      - work/${study}/train_embedder/models
      - work/${study}/train_embedder/sets
      - work/${study}/train_embedder/report

  train_linker:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/04-train-linker.ipynb work/${study}/train_linker.ipynb
    deps:
      - notebooks/repp/04-train-linker.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/refinement/linker.py
      - lib/tubelets/refinement/steps.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets_study/training/linker.py
      - work/${study}/build_triplets
      - work/${study}/train_embedder/models
    params: [train_linker]
    outs: ["work/${study}/train_linker"]

  train_stitch:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/stitch/01-train.ipynb work/${study}/train_stitch.ipynb
    deps:
      - notebooks/stitch/01-train.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets_study/datasets/faults.py
      - lib/tubelets_study/datasets/staged_tracks.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement/clip.py
      - lib/tubelets/refinement/matching.py
      - lib/tubelets/refinement/steps.py
      - lib/tubelets/refinement/stitch
      - lib/tubelets/refinement/tables.py
      - lib/tubelets/refinement/windows.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - lib/tubelets_study/training/curriculum.py
      - lib/tubelets/fitting/examples.py
      - lib/tubelets/fitting/networks.py
      - lib/tubelets/fitting/ranking.py
      - lib/tubelets/fitting/stitch.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/prepare/tracks
    params: [train_stitch]
    outs: ["work/${study}/train_stitch"]

  postprocess:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/05-postprocess.ipynb work/${study}/postprocess.ipynb
    deps:
      - notebooks/repp/05-postprocess.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/methods
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_linker
      - work/${study}/train_stitch
    params: [methods]
    outs: ["work/${study}/postprocess"]

  evaluate:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/06-evaluate.ipynb work/${study}/evaluate.ipynb
    deps:
      - notebooks/repp/06-evaluate.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets_study/drawing/charts.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/quoted.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/postprocess
      - work/${study}/detect/timing.json
    params: [methods, bootstrap]
    outs: ["work/${study}/evaluate"]

  plot:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/07-plot.ipynb work/${study}/plot.ipynb
    deps:
      - notebooks/repp/07-plot.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/drawing/charts.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_linker
      - work/${study}/postprocess/results
    params: [methods]
    outs: ["work/${study}/plot"]

  sample_frames:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/08-sample-frames.ipynb work/${study}/sample_frames.ipynb
    deps:
      - notebooks/repp/08-sample-frames.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/methods
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_linker
      - work/${study}/train_stitch
    params: [sample_frames, methods, bootstrap]
    outs: ["work/${study}/sample_frames"]

  ablate_repp:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/repp/09-ablate.ipynb work/${study}/ablate_repp.ipynb
    deps:
      - notebooks/repp/09-ablate.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/drawing/charts.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_linker
    params: [ablate_repp, methods.repp, bootstrap]
    outs: ["work/${study}/ablate_repp"]

  evaluate_stitch:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/stitch/02-evaluate.ipynb work/${study}/evaluate_stitch.ipynb
    deps:
      - notebooks/stitch/02-evaluate.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/drawing/charts.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/gallery.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/quoted.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_stitch
      - work/${study}/postprocess/results
      - work/${study}/evaluate/scores.parquet
    params: [evaluate_stitch, methods, bootstrap]
    outs: ["work/${study}/evaluate_stitch"]

  ablate_stitch:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/stitch/03-ablate.ipynb work/${study}/ablate_stitch.ipynb
    deps:
      - notebooks/stitch/03-ablate.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/drawing/charts.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_stitch
    params: [methods.stitch, bootstrap]
    outs: ["work/${study}/ablate_stitch"]

  run_live:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/stitch/04-run-live.ipynb work/${study}/run_live.ipynb
    deps:
      - notebooks/stitch/04-run-live.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/streaming.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/train_stitch
    params: [live, methods.stitch, bootstrap]
    outs: ["work/${study}/run_live"]

  time:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/tool/01-time.ipynb work/${study}/time.ipynb
    deps:
      - notebooks/tool/01-time.ipynb
      - lib/tubelets/batch
      - lib/tubelets/boxes.py
      - lib/tubelets/cli
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/formats
      - lib/tubelets/metrics/identity.py
      - lib/tubelets/metrics/motion.py
      - lib/tubelets/metrics/overlaps.py
      - lib/tubelets/metrics/pairing.py
      - lib/tubelets/metrics/precision.py
      - lib/tubelets/metrics/steadiness.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/detector_speed.py
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/file_speed.py
      - lib/tubelets_study/methods
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/scoring.py
      - lib/tubelets_study/speed.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/table.py
      - lib/tubelets/vision
      - work/${study}/prepare/detected
      - work/${study}/train_embedder/sets
      - work/${study}/evaluate/scores.parquet
    params: [time, detect]
    outs: ["work/${study}/time"]

  # The swarm of hypotheses.
  swarm_cascade:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/01-train-cascade.ipynb work/${study}/swarm_cascade.ipynb
    deps:
      - notebooks/swarm/01-train-cascade.ipynb
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/experiments/gallery.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets_study/swarm/training/boosting.py
      - lib/tubelets_study/swarm/training/cascade.py
      - lib/tubelets/swarm/windows.py
      - ${data}
    params: [swarm_data, swarm_cascade]
    outs: ["work/${study}/swarm_cascade"]

  swarm_filter:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/02-train-filter.ipynb work/${study}/swarm_filter.ipynb
    deps:
      - notebooks/swarm/02-train-filter.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/metrics/localisation.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/experiments/gallery.py
      - lib/tubelets_study/swarm/experiments/scenes.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets_study/swarm/training/bootstrap.py
      - lib/tubelets_study/swarm/training/networks.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - ${data}
      - work/${study}/swarm_cascade/cascade.xml
      - work/${study}/swarm_cascade/loose.xml
    params: [swarm_data, swarm_filter]
    outs: ["work/${study}/swarm_filter"]

  swarm_scenes:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/03-score-scenes.ipynb work/${study}/swarm_scenes.ipynb
    deps:
      - notebooks/swarm/03-score-scenes.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/files.py
      - lib/tubelets/metrics/localisation.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/data/trials.py
      - lib/tubelets_study/swarm/experiments/__init__.py
      - lib/tubelets_study/swarm/experiments/figures.py
      - lib/tubelets_study/swarm/experiments/gallery.py
      - lib/tubelets_study/swarm/experiments/scenes.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/swarm_cascade/cascade.xml
      - work/${study}/swarm_filter/networks
    params: [swarm_data, swarm_tests, swarm_grouping]
    outs: ["work/${study}/swarm_scenes"]

  swarm_scan:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/04-scan-drives.ipynb work/${study}/swarm_scan.ipynb
    deps:
      - notebooks/swarm/04-scan-drives.ipynb
      - lib/tubelets/files.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/data/trials.py
      - lib/tubelets_study/swarm/experiments/scans.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/swarm_cascade/cascade.xml
    params: [swarm_data, swarm_drives, swarm_tests]
    outs: ["work/${study}/swarm_scan"]

  swarm_tune:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/05-tune-swarm.ipynb work/${study}/swarm_tune.ipynb
    deps:
      - notebooks/swarm/05-tune-swarm.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/metrics/localisation.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets/swarm/context.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/experiments/configurations.py
      - lib/tubelets_study/swarm/experiments/scans.py
      - lib/tubelets_study/swarm/experiments/videos.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets_study/swarm/training/context.py
      - lib/tubelets_study/swarm/training/networks.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - ${data}
      - work/${study}/swarm_filter/networks
      - work/${study}/swarm_scan/responses
    params: [swarm_data, swarm_drives, swarm_tests, swarm_grouping, swarm_track, swarm_tune]
    outs: ["work/${study}/swarm_tune"]

  swarm_track:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/06-track.ipynb work/${study}/swarm_track.ipynb
    deps:
      - notebooks/swarm/06-track.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/files.py
      - lib/tubelets/metrics/localisation.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets/swarm/context.py
      - lib/tubelets_study/swarm/data/clip-truth.csv
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/data/trials.py
      - lib/tubelets_study/swarm/experiments/__init__.py
      - lib/tubelets_study/swarm/experiments/configurations.py
      - lib/tubelets_study/swarm/experiments/figures.py
      - lib/tubelets_study/swarm/experiments/gallery.py
      - lib/tubelets_study/swarm/experiments/scans.py
      - lib/tubelets_study/swarm/experiments/videos.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/swarm_filter/networks
      - work/${study}/swarm_scan/responses
      - work/${study}/swarm_tune/context.safetensors
    params: [swarm_data, swarm_drives, swarm_tests, swarm_grouping, swarm_track]
    outs: ["work/${study}/swarm_track"]

  swarm_kinds:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/07-recognise.ipynb work/${study}/swarm_kinds.ipynb
    deps:
      - notebooks/swarm/07-recognise.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/files.py
      - lib/tubelets/metrics/localisation.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets/swarm/context.py
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/data/trials.py
      - lib/tubelets_study/swarm/experiments/__init__.py
      - lib/tubelets_study/swarm/experiments/configurations.py
      - lib/tubelets_study/swarm/experiments/kinds.py
      - lib/tubelets_study/swarm/experiments/scans.py
      - lib/tubelets_study/swarm/experiments/videos.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/recognition.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets_study/swarm/training/networks.py
      - lib/tubelets_study/swarm/training/recognition.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/swarm_scenes/boxes.parquet
      - work/${study}/swarm_track/boxes.parquet
    params: [swarm_data, swarm_drives, swarm_tests, swarm_kinds]
    outs: ["work/${study}/swarm_kinds"]

  swarm_product:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/08-assemble.ipynb work/${study}/swarm_product.ipynb
    deps:
      - notebooks/swarm/08-assemble.ipynb
      - lib/tubelets/boxes.py
      - lib/tubelets/files.py
      - lib/tubelets/models/__init__.py
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/bootstrap.py
      - lib/tubelets/swarm/cascade.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets/swarm/context.py
      - lib/tubelets_study/swarm/data/clip-truth.csv
      - lib/tubelets_study/swarm/data/crops.py
      - lib/tubelets_study/swarm/data/drawn.py
      - lib/tubelets_study/swarm/data/drives.py
      - lib/tubelets_study/swarm/data/material.py
      - lib/tubelets_study/swarm/data/stills.py
      - lib/tubelets_study/swarm/data/trials.py
      - lib/tubelets_study/swarm/experiments/timing.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/models.py
      - lib/tubelets/swarm/network.py
      - lib/tubelets/swarm/patches.py
      - lib/tubelets/swarm/recognition.py
      - lib/tubelets/swarm/running.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/swarm_cascade/cascade.xml
      - work/${study}/swarm_filter/networks
      - work/${study}/swarm_tune/context.safetensors
      - work/${study}/swarm_kinds/kinds.safetensors
    params: [swarm_data, swarm_drives, swarm_tests, swarm_track, swarm_product]
    outs: ["work/${study}/swarm_product"]

  swarm_people:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/09-track-people.ipynb work/${study}/swarm_people.ipynb
    deps:
      - notebooks/swarm/09-track-people.ipynb
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/files.py
      - lib/tubelets_study/drawing/pictures.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/style.py
      - lib/tubelets/swarm/clusters.py
      - lib/tubelets_study/swarm/experiments/people.py
      - lib/tubelets/swarm/hypotheses.py
      - lib/tubelets/swarm/tracker.py
      - lib/tubelets/swarm/windows.py
      - lib/tubelets/table.py
      - lib/tubelets/vision/video.py
      - ${data}
      - work/${study}/prepare/filmed
    params: [swarm_people]
    outs: ["work/${study}/swarm_people"]

  swarm_compare:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/swarm/10-compare-people.ipynb work/${study}/swarm_compare.ipynb
    deps:
      - notebooks/swarm/10-compare-people.ipynb
      - lib/tubelets/batch/spread.py
      - lib/tubelets/boxes.py
      - lib/tubelets_study/datasets/benchmark.py
      - lib/tubelets/metrics
      - lib/tubelets/models/arrays.py
      - lib/tubelets/models/network.py
      - lib/tubelets/refinement
      - lib/tubelets_study/experiment.py
      - lib/tubelets_study/project.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/swarm/experiments/choice.py
      - lib/tubelets/table.py
      - work/${study}/prepare/filmed
      - work/${study}/swarm_people/boxes.parquet
      - work/${study}/train_linker
      - work/${study}/train_stitch
    params: [swarm_people, methods]
    outs: ["work/${study}/swarm_compare"]

  report:
    wdir: ${root}
    cmd: mkdir -p work/${study} && ${run} -p study_name ${study} notebooks/report.ipynb work/${study}/report.ipynb
    deps:
      - notebooks/report.ipynb
      - lib/tubelets_study/project.py
      - lib/tubelets_study/publish.py
      - lib/tubelets_study/drawing/report.py
      - lib/tubelets_study/drawing/style.py
      - work/${study}/prepare/report
      - work/${study}/detect/report
      - work/${study}/build_triplets/report
      - work/${study}/train_embedder/report
      - work/${study}/train_linker/report
      - work/${study}/train_stitch/report
      - work/${study}/postprocess/report
      - work/${study}/evaluate/report
      - work/${study}/plot/report
      - work/${study}/sample_frames/report
      - work/${study}/ablate_repp/report
      - work/${study}/evaluate_stitch/report
      - work/${study}/ablate_stitch/report
      - work/${study}/run_live/report
      - work/${study}/time/report
      - work/${study}/swarm_cascade/report
      - work/${study}/swarm_filter/report
      - work/${study}/swarm_scenes/report
      - work/${study}/swarm_scan/report
      - work/${study}/swarm_tune/report
      - work/${study}/swarm_track/report
      - work/${study}/swarm_kinds/report
      - work/${study}/swarm_product/report
      - work/${study}/swarm_compare/report
      - work/${study}/evaluate/metrics.json
    params:
      - params.yaml:
    # Kept on failure, and in git rather than in the cache.
    outs:
      - reports/${study}/README.md: {cache: false, persist: true}
      - reports/${study}/params.yaml: {cache: false, persist: true}
      - reports/${study}/tables: {cache: false, persist: true}
      - reports/${study}/figures: {cache: false, persist: true}
      - reports/${study}/frames: {cache: false, persist: true}
    metrics:
      - reports/${study}/metrics.json: {cache: false, persist: true}
