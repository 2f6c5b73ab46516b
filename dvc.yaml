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
      - lib/tubelets/datasets
      - lib/tubelets/formats
      - lib/tubelets/study/project.py
      - lib/tubelets/study/report.py
      - lib/tubelets/study/style.py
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
      - lib/tubelets/datasets/benchmark.py
      - lib/tubelets/study/feature_maps.py
      - lib/tubelets/study/pictures.py
      - lib/tubelets/study/project.py
      - lib/tubelets/study/report.py
      - lib/tubelets/study/style.py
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
      - lib/tubelets/datasets/benchmark.py
      - lib/tubelets/study/pictures.py
      - lib/tubelets/study/project.py
      - lib/tubelets/study/report.py
      - lib/tubelets/study/style.py
      - lib/tubelets/training/triplets.py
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
      - lib/tubelets/datasets/benchmark.py
      - lib/tubelets/study/feature_maps.py
      - lib/tubelets/study/pictures.py
      - lib/tubelets/study/project.py
      - lib/tubelets/study/report.py
      - lib/tubelets/study/style.py
      - lib/tubelets/training/embedder.py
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
      - lib/tubelets/study/project.py
      - lib/tubelets/study/report.py
      - lib/tubelets/study/style.py
      - lib/tubelets/training/linker.py
      - work/${study}/build_triplets
      - work/${study}/train_embedder/models
    params: [train_linker]
    outs: ["work/${study}/train_linker"]
