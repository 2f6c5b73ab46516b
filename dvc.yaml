# One pipeline for both studies: `dvc repro` here runs the sample, and in benchmarks/ the real one.
# A stage lists its notebook and the code that it imports, which `make deps` writes and a test checks, then its data.
vars:
  - study.yaml
  - run: >-
      mkdir -p work/sample work/benchmarks &&
      papermill -k python3 --log-level WARNING --no-progress-bar --no-request-save-on-cell-execute -p study_name

stages:
  # REPP's data and models, and the default method's.
  prepare:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/00-prepare.ipynb work/${study}/prepare.ipynb
    deps: [
      notebooks/repp/00-prepare.ipynb, lib/tubelets/alignment.py, lib/tubelets/boxes.py, lib/tubelets/console.py,
      lib/tubelets/errors.py, lib/tubelets/files.py, lib/tubelets/formats, lib/tubelets/kernels.py,
      lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/embedder.safetensors,
      lib/tubelets/table.py, lib/tubelets/vision/decoding.py, lib/tubelets/vision/encoding.py,
      lib/tubelets/vision/video.py, lib/tubelets_study/datasets/authors.py, lib/tubelets_study/datasets/benchmark.py,
      lib/tubelets_study/datasets/faults.py, lib/tubelets_study/datasets/imagenet_vid.py,
      lib/tubelets_study/datasets/public.py, lib/tubelets_study/datasets/speeds.py,
      lib/tubelets_study/datasets/staged_tracks.py, lib/tubelets_study/project.py,
      "${data}",
    ]
    params: [prepare, stage_sample, sample_frames.overrides]
    outs: ["work/${study}/prepare"]

  detect:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/01-detect.ipynb work/${study}/detect.ipynb
    deps: [
      notebooks/repp/01-detect.ipynb, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py, lib/tubelets/console.py,
      lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py, lib/tubelets/kernels.py,
      lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py, lib/tubelets/models/detr-calibration.safetensors,
      lib/tubelets/table.py, lib/tubelets/vision/appearance.py, lib/tubelets/vision/camera.py,
      lib/tubelets/vision/cuts.py, lib/tubelets/vision/decoding.py, lib/tubelets/vision/detection.py,
      lib/tubelets/vision/detectors.py, lib/tubelets/vision/detr.py, lib/tubelets/vision/detr_graph.py,
      lib/tubelets/vision/embedder.py, lib/tubelets/vision/encoding.py, lib/tubelets/vision/flow.py,
      lib/tubelets/vision/following.py, lib/tubelets/vision/functions.py, lib/tubelets/vision/networks.py,
      lib/tubelets/vision/observer.py, lib/tubelets/vision/observing.py, lib/tubelets/vision/onnx_files.py,
      lib/tubelets/vision/runtime.py, lib/tubelets/vision/sampling.py, lib/tubelets/vision/sightings.py,
      lib/tubelets/vision/video.py, lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/feature_maps.py,
      lib/tubelets_study/project.py,
      "${data}", "work/${study}/prepare/filmed",
    ]
    params: [detect]
    outs: ["work/${study}/detect/sets", "work/${study}/detect/maps", "work/${study}/detect/timing.json"]

  build_triplets:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/02-build-triplets.ipynb work/${study}/build_triplets.ipynb
    deps: [
      notebooks/repp/02-build-triplets.ipynb, lib/tubelets/errors.py, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/project.py,
      "work/${study}/prepare/tracks", "work/${study}/detect/sets",
    ]
    params: [build_triplets]
    outs: ["work/${study}/build_triplets"]

  train_embedder:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/03-train-embedder.ipynb work/${study}/train_embedder.ipynb
    deps: [
      notebooks/repp/03-train-embedder.ipynb, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py, lib/tubelets/table.py,
      lib/tubelets/vision/appearance.py, lib/tubelets/vision/camera.py, lib/tubelets/vision/cuts.py,
      lib/tubelets/vision/decoding.py, lib/tubelets/vision/detection.py, lib/tubelets/vision/detectors.py,
      lib/tubelets/vision/detr.py, lib/tubelets/vision/detr_graph.py, lib/tubelets/vision/embedder.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/flow.py, lib/tubelets/vision/following.py,
      lib/tubelets/vision/functions.py, lib/tubelets/vision/networks.py, lib/tubelets/vision/observer.py,
      lib/tubelets/vision/observing.py, lib/tubelets/vision/onnx_files.py, lib/tubelets/vision/runtime.py,
      lib/tubelets/vision/sampling.py, lib/tubelets/vision/sightings.py, lib/tubelets/vision/video.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/feature_maps.py, lib/tubelets_study/project.py,
      "work/${study}/detect/sets", "work/${study}/detect/maps", "work/${study}/build_triplets",
    ]
    params: [train_embedder, detect.detector]
    outs: ["work/${study}/train_embedder"]

  train_linker:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/04-train-linker.ipynb work/${study}/train_linker.ipynb
    deps: [
      notebooks/repp/04-train-linker.ipynb, lib/tubelets/alignment.py, lib/tubelets/boxes.py, lib/tubelets/console.py,
      lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py, lib/tubelets/kernels.py,
      lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py, lib/tubelets/models/network.py,
      lib/tubelets/refinement, lib/tubelets/table.py, lib/tubelets_study/project.py,
      "work/${study}/build_triplets", "work/${study}/train_embedder/models",
    ]
    params: [train_linker]
    outs: ["work/${study}/train_linker"]

  train_stitch:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/01-train.ipynb work/${study}/train_stitch.ipynb
    deps: [
      notebooks/stitch/01-train.ipynb, lib/tubelets/alignment.py, lib/tubelets/boxes.py, lib/tubelets/console.py,
      lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py, lib/tubelets/fitting,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/datasets/faults.py,
      lib/tubelets_study/datasets/staged_scenes.py, lib/tubelets_study/datasets/staged_tracks.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py, lib/tubelets_study/training/curriculum.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/prepare/tracks",
    ]
    params: [train_stitch]
    outs: ["work/${study}/train_stitch"]

  # The experiments.
  postprocess:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/05-postprocess.ipynb work/${study}/postprocess.ipynb
    deps: [
      notebooks/repp/05-postprocess.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py,
      lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/methods/peers.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_linker",
      "work/${study}/train_stitch",
    ]
    params: [methods]
    outs: ["work/${study}/postprocess/results", "work/${study}/postprocess/timing.csv"]

  evaluate:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/06-evaluate.ipynb work/${study}/evaluate.ipynb
    deps: [
      notebooks/repp/06-evaluate.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/methods/peers.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/postprocess/results",
      "work/${study}/prepare/authors",
    ]
    params: [methods, bootstrap]
    outs: ["work/${study}/evaluate"]

  sample_frames:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/07-sample-frames.ipynb work/${study}/sample_frames.ipynb
    deps: [
      notebooks/repp/07-sample-frames.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py,
      lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py,
      lib/tubelets/models/arrays.py, lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/datasets/speeds.py, lib/tubelets_study/experiment.py,
      lib/tubelets_study/methods/peers.py, lib/tubelets_study/project.py, lib/tubelets_study/results.py,
      lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_linker",
      "work/${study}/train_stitch",
    ]
    params: [sample_frames, methods, bootstrap]
    outs: ["work/${study}/sample_frames"]

  ablate_repp:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/08-ablate.ipynb work/${study}/ablate_repp.ipynb
    deps: [
      notebooks/repp/08-ablate.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/methods/peers.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_linker",
    ]
    params: [ablate_repp, methods, bootstrap]
    outs: ["work/${study}/ablate_repp"]

  evaluate_stitch:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/02-evaluate.ipynb work/${study}/evaluate_stitch.ipynb
    deps: [
      notebooks/stitch/02-evaluate.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py,
      lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py,
      lib/tubelets/models/arrays.py, lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_stitch",
      "work/${study}/postprocess/results",
    ]
    params: [evaluate_stitch, methods.stitch, bootstrap]
    outs: ["work/${study}/evaluate_stitch"]

  ablate_stitch:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/03-ablate.ipynb work/${study}/ablate_stitch.ipynb
    deps: [
      notebooks/stitch/03-ablate.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_stitch",
    ]
    params: [methods.stitch, bootstrap]
    outs: ["work/${study}/ablate_stitch"]

  run_live:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/04-run-live.ipynb work/${study}/run_live.ipynb
    deps: [
      notebooks/stitch/04-run-live.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py,
      lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py,
      lib/tubelets/models/arrays.py, lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/methods/peers.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_stitch",
    ]
    params: [live, methods.stitch, bootstrap]
    outs: ["work/${study}/run_live"]

  time_live:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/06-time-live.ipynb work/${study}/time_live.ipynb
    deps: [
      notebooks/stitch/06-time-live.ipynb, lib/tubelets, lib/tubelets_study/project.py,
    ]
    params: [time_live]
    outs: ["work/${study}/time_live"]

  time:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/tool/01-time.ipynb work/${study}/time.ipynb
    deps: [
      notebooks/tool/01-time.ipynb, lib/tubelets, lib/tubelets_study/datasets/benchmark.py,
      lib/tubelets_study/methods/peers.py, lib/tubelets_study/project.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/prepare/filmed",
    ]
    params: [time, detect]
    outs: ["work/${study}/time"]

  # Today's trackers, and our method beside them.
  track_peers:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/peers/01-track.ipynb work/${study}/track_peers.ipynb
    deps: [
      notebooks/peers/01-track.ipynb, lib/tubelets/errors.py, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/methods/peers.py, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets",
    ]
    params: [track_peers]
    outs: ["work/${study}/track_peers"]

  tune_peers:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/peers/02-tune.ipynb work/${study}/tune_peers.ipynb
    deps: [
      notebooks/peers/02-tune.ipynb, lib/tubelets/alignment.py, lib/tubelets/boxes.py, lib/tubelets/console.py,
      lib/tubelets/errors.py, lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/metrics,
      lib/tubelets/table.py, lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/track_peers",
    ]
    params: [tune_peers, bootstrap]
    outs: ["work/${study}/tune_peers"]

  compare_peers:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/peers/03-compare.ipynb work/${study}/compare_peers.ipynb
    deps: [
      notebooks/peers/03-compare.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_stitch",
      "work/${study}/postprocess/results",
    ]
    params: [methods.stitch, bootstrap]
    outs: ["work/${study}/compare_peers"]

  # Using the pixels.
  follow:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/pixels/01-follow.ipynb work/${study}/follow.ipynb
    deps: [
      notebooks/pixels/01-follow.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py, lib/tubelets/boxes.py,
      lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py, lib/tubelets/vision/appearance.py,
      lib/tubelets/vision/camera.py, lib/tubelets/vision/cuts.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/flow.py, lib/tubelets/vision/following.py,
      lib/tubelets/vision/observer.py, lib/tubelets/vision/observing.py, lib/tubelets/vision/sampling.py,
      lib/tubelets/vision/video.py, lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py, lib/tubelets_study/scoring.py,
      "${data}", "work/${study}/prepare/detected", "work/${study}/prepare/filmed", "work/${study}/train_embedder/sets",
      "work/${study}/train_stitch",
    ]
    params: [follow, methods.stitch, bootstrap]
    outs: ["work/${study}/follow"]

  time_pixels:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/pixels/02-time.ipynb work/${study}/time_pixels.ipynb
    deps: [
      notebooks/pixels/02-time.ipynb, lib/tubelets, lib/tubelets_study/datasets/benchmark.py,
      lib/tubelets_study/project.py,
      "${data}", "work/${study}/prepare/detected", "work/${study}/prepare/filmed", "work/${study}/detect/sets",
    ]
    params: [time_pixels, follow.more_videos, detect]
    outs: ["work/${study}/time_pixels"]

  # The swarm of hypotheses.
  swarm_cascade:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/01-train-cascade.ipynb work/${study}/swarm_cascade.ipynb
    deps: [
      notebooks/swarm/01-train-cascade.ipynb, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/project.py,
      lib/tubelets_study/swarm/close_ups.py, lib/tubelets_study/swarm/data/crops.py,
      lib/tubelets_study/swarm/data/drawn.py, lib/tubelets_study/swarm/data/material.py,
      lib/tubelets_study/swarm/data/stills.py,
      "${data}",
    ]
    params: [swarm_data, swarm_cascade]
    outs: ["work/${study}/swarm_cascade"]

  swarm_filter:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/02-train-filter.ipynb work/${study}/swarm_filter.ipynb
    deps: [
      notebooks/swarm/02-train-filter.ipynb, lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/project.py,
      lib/tubelets_study/swarm,
      "${data}", "work/${study}/swarm_cascade/cascade.xml", "work/${study}/swarm_cascade/loose.xml",
    ]
    params: [swarm_data, swarm_filter, swarm_tests, swarm_grouping]
    outs: ["work/${study}/swarm_filter"]

  swarm_scan:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/03-scan-drives.ipynb work/${study}/swarm_scan.ipynb
    deps: [
      notebooks/swarm/03-scan-drives.ipynb, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/project.py,
      lib/tubelets_study/swarm/data,
      "${data}", "work/${study}/swarm_cascade/cascade.xml",
    ]
    params: [swarm_data, swarm_drives, swarm_tests]
    outs: ["work/${study}/swarm_scan"]

  swarm_track:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/04-track.ipynb work/${study}/swarm_track.ipynb
    deps: [
      notebooks/swarm/04-track.ipynb, lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/project.py,
      lib/tubelets_study/swarm,
      "${data}", "work/${study}/swarm_filter/networks", "work/${study}/swarm_scan/responses",
    ]
    params: [swarm_data, swarm_drives, swarm_tests, swarm_grouping, swarm_near, swarm_track, swarm_tune]
    outs: ["work/${study}/swarm_track"]

  swarm_product:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/05-recognise.ipynb work/${study}/swarm_product.ipynb
    deps: [
      notebooks/swarm/05-recognise.ipynb, lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/project.py,
      lib/tubelets_study/swarm/data, lib/tubelets_study/swarm/localisation.py, lib/tubelets_study/swarm/networks.py,
      "${data}", "work/${study}/swarm_cascade/cascade.xml", "work/${study}/swarm_filter/networks",
      "work/${study}/swarm_filter/results/boxes.parquet", "work/${study}/swarm_track/context.safetensors",
      "work/${study}/swarm_track/results/boxes.parquet",
    ]
    params: [swarm_data, swarm_drives, swarm_tests, swarm_track, swarm_kinds, swarm_product]
    outs: ["work/${study}/swarm_product"]

  swarm_people:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/06-track-people.ipynb work/${study}/swarm_people.ipynb
    deps: [
      notebooks/swarm/06-track-people.ipynb, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/files.py,
      lib/tubelets/kernels.py, lib/tubelets/models/__init__.py, lib/tubelets/models/arrays.py,
      lib/tubelets/models/network.py, lib/tubelets/swarm, lib/tubelets/table.py, lib/tubelets/vision/decoding.py,
      lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py, lib/tubelets_study/datasets/benchmark.py,
      lib/tubelets_study/project.py, lib/tubelets_study/swarm/configurations.py, lib/tubelets_study/swarm/names.py,
      "${data}", "work/${study}/prepare/filmed",
    ]
    params: [swarm_people]
    outs: ["work/${study}/swarm_people"]

  swarm_compare:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/07-compare-people.ipynb work/${study}/swarm_compare.ipynb
    deps: [
      notebooks/swarm/07-compare-people.ipynb, lib/tubelets/alignment.py, lib/tubelets/batch/spread.py,
      lib/tubelets/boxes.py, lib/tubelets/console.py, lib/tubelets/errors.py, lib/tubelets/evidence.py,
      lib/tubelets/files.py, lib/tubelets/kernels.py, lib/tubelets/metrics, lib/tubelets/models/__init__.py,
      lib/tubelets/models/arrays.py, lib/tubelets/models/network.py, lib/tubelets/refinement, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/experiment.py, lib/tubelets_study/methods/peers.py,
      lib/tubelets_study/project.py, lib/tubelets_study/results.py,
      "work/${study}/prepare/filmed", "work/${study}/prepare/detected", "work/${study}/train_embedder/sets",
      "work/${study}/swarm_people/boxes.parquet", "work/${study}/train_linker", "work/${study}/train_stitch",
    ]
    params: [swarm_people, methods]
    outs: ["work/${study}/swarm_compare"]

  # Drawing. The report's sections follow the order of these stages.
  plot_repp:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/repp/09-plot.ipynb work/${study}/plot_repp.ipynb
    deps: [
      notebooks/repp/09-plot.ipynb, lib/tubelets/errors.py, lib/tubelets/files.py, lib/tubelets/table.py,
      lib/tubelets/vision/decoding.py, lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/drawing, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py,
      "work/${study}/prepare", "work/${study}/detect/timing.json", "work/${study}/build_triplets",
      "work/${study}/train_embedder", "work/${study}/train_linker", "work/${study}/postprocess/results",
      "work/${study}/postprocess/timing.csv", "work/${study}/evaluate", "work/${study}/sample_frames",
      "work/${study}/ablate_repp",
    ]
    params: [methods, detect.detector, sample_frames.periods, ablate_repp.floors]
    outs: ["work/${study}/plot_repp"]

  plot_peers:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/peers/04-plot.ipynb work/${study}/plot_peers.ipynb
    deps: [
      notebooks/peers/04-plot.ipynb, lib/tubelets/errors.py, lib/tubelets/table.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/drawing, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/evaluate",
      "work/${study}/tune_peers", "work/${study}/compare_peers",
    ]
    outs: ["work/${study}/plot_peers"]

  plot_stitch:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/05-plot.ipynb work/${study}/plot_stitch.ipynb
    deps: [
      notebooks/stitch/05-plot.ipynb, lib/tubelets/errors.py, lib/tubelets/files.py, lib/tubelets/table.py,
      lib/tubelets/vision/decoding.py, lib/tubelets/vision/encoding.py, lib/tubelets/vision/video.py,
      lib/tubelets_study/datasets/benchmark.py, lib/tubelets_study/drawing, lib/tubelets_study/project.py,
      lib/tubelets_study/results.py,
      "work/${study}/prepare/detected", "work/${study}/train_embedder/sets", "work/${study}/train_stitch",
      "work/${study}/postprocess/results", "work/${study}/evaluate", "work/${study}/evaluate_stitch",
      "work/${study}/ablate_stitch",
    ]
    params: [methods, evaluate_stitch]
    outs: ["work/${study}/plot_stitch"]

  plot_live:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/stitch/07-plot-live.ipynb work/${study}/plot_live.ipynb
    deps: [
      notebooks/stitch/07-plot-live.ipynb, lib/tubelets/errors.py, lib/tubelets_study/drawing/report.py,
      lib/tubelets_study/drawing/scores.py, lib/tubelets_study/drawing/style.py, lib/tubelets_study/drawing/tables.py,
      lib/tubelets_study/project.py,
      "work/${study}/run_live", "work/${study}/time_live",
    ]
    params: [live.delays]
    outs: ["work/${study}/plot_live"]

  plot_pixels:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/pixels/03-plot.ipynb work/${study}/plot_pixels.ipynb
    deps: [
      notebooks/pixels/03-plot.ipynb, lib/tubelets/errors.py, lib/tubelets_study/drawing/report.py,
      lib/tubelets_study/drawing/scores.py, lib/tubelets_study/drawing/style.py, lib/tubelets_study/drawing/tables.py,
      lib/tubelets_study/project.py,
      "work/${study}/follow", "work/${study}/time_pixels",
    ]
    outs: ["work/${study}/plot_pixels"]

  plot_speed:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/tool/02-plot.ipynb work/${study}/plot_speed.ipynb
    deps: [
      notebooks/tool/02-plot.ipynb, lib/tubelets/errors.py, lib/tubelets_study/drawing/report.py,
      lib/tubelets_study/drawing/scores.py, lib/tubelets_study/drawing/style.py, lib/tubelets_study/drawing/tables.py,
      lib/tubelets_study/project.py,
      "work/${study}/evaluate", "work/${study}/tune_peers", "work/${study}/time",
    ]
    params: [time]
    outs: ["work/${study}/plot_speed"]

  plot_swarm:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/swarm/08-plot.ipynb work/${study}/plot_swarm.ipynb
    deps: [
      notebooks/swarm/08-plot.ipynb, lib/tubelets/errors.py, lib/tubelets_study/drawing/report.py,
      lib/tubelets_study/drawing/scores.py, lib/tubelets_study/drawing/style.py, lib/tubelets_study/drawing/tables.py,
      lib/tubelets_study/project.py, lib/tubelets_study/swarm/names.py,
      "work/${study}/swarm_cascade", "work/${study}/swarm_filter/results", "work/${study}/swarm_scan",
      "work/${study}/swarm_track/results", "work/${study}/swarm_product", "work/${study}/swarm_compare",
    ]
    params: [bootstrap, swarm_near]
    outs: ["work/${study}/plot_swarm"]

  report:
    wdir: ${root}
    cmd: ${run} ${study} notebooks/report.ipynb work/${study}/report.ipynb
    deps: [
      notebooks/report.ipynb, lib/tubelets/errors.py, lib/tubelets_study/drawing/report.py,
      lib/tubelets_study/drawing/tables.py, lib/tubelets_study/project.py,
      "work/${study}/plot_repp", "work/${study}/plot_stitch", "work/${study}/plot_speed", "work/${study}/plot_peers",
      "work/${study}/plot_live", "work/${study}/plot_pixels", "work/${study}/plot_swarm",
    ]
    params:
      - params.yaml:
    # Kept on failure, and in git rather than in the cache.
    outs:
      - reports/${study}/README.md: &kept {cache: false, persist: true}
      - reports/${study}/params.yaml: *kept
      - reports/${study}/topics: *kept
      - reports/${study}/tables: *kept
      - reports/${study}/curves: *kept
      - reports/${study}/figures: *kept
      - reports/${study}/frames: *kept
    metrics:
      - reports/${study}/metrics.json: *kept

plots:
  - ${root}/reports/${study}/curves/sampling-period.csv:
      {title: Fewer frames, x: period_ms, x_label: sampling period (ms), y: [raw, repp, stitch], y_label: mAP}
  - ${root}/reports/${study}/curves/score-floor.csv:
      {title: Faint boxes, x: floor, x_label: lowest score kept, y: [repp, seq-nms, seq-bbox-matching], y_label: AP50 gain}
  - ${root}/reports/${study}/curves/delay.csv:
      {title: Live video, x: delay_s, x_label: delay (s), y: [HOTA, AP50], y_label: points}
  - ${root}/reports/${study}/curves/frames-detected.csv:
      {title: Following, x: percent, x_label: frames detected (%), y: [followed, boxes_only], y_label: AP50}
