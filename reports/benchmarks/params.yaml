scheduler: null
prepare:
  folds: 3
  imagenet_vid:
    root: null
    detections: null
  authors_detections: null
  own: {}
stage_sample:
  seed: 1
  films:
    videos: 6
    frames: 12
  sets:
    videos: 4
    frames: 120
  tracks:
    videos: 30
    frames: 100
detect:
  detector: facebook/detr-resnet-50
  name: detr
  input_size: 480
  exact: false
  boxes:
    floor: 0.005
    nms_iou: 0.5
build_triplets:
  seed: 2
  training: 50000
  validation: 8000
  window: 25
  nearby: 0.9
train_embedder:
  seed: 3
  size: 256
  margin: 0.2
  epochs: 2
  batch_size: 1024
  learning_rate: 0.0001
train_linker:
  inverse_penalty: 1.0
train_stitch:
  seed: 24
  from_nothing:
    rows: 400000
    steps: 6000
    joins: 3
  schedule:
    rows: 400000
    steps: 3500
    joins: 3.5
    learning_rate: 0.003
  faulted: 30
  faulted_tracks: 250
  staged: 1500
  shares:
    faulted: 0.3
    faulted tracks: 0.7
    staged scenes: 2.5
    dancetrack-yolox: 2
    davis-detr: 0.5
    mot15-detr: 1.5
  staged_emphasis: 3
methods:
  stitch: {}
  repp:
    threshold: 0.7
    smoothing: 0.6
    floor: 0.005
  seq-nms:
    link_iou: 0.5
    suppress_iou: 0.3
  seq-bbox-matching:
    kappa: 12
track_peers:
  thresholds:
    ByteTrack:
    - 0.6
    - 0.3
    BoT-SORT:
    - 0.6
    OC-SORT:
    - 0.6
    - 0.3
    C-BIoU:
    - 0.6
    - 0.3
    ARC-SORT:
    - 0.6
  filmed:
  - 0.8
tune_peers:
  identity:
    cut:
    - 0
    - 0.3
    - 0.7
    - 0.9
    averaging:
    - 1
    gap:
    - 0
    lone:
    - true
  ap:
    averaging:
    - 0
    - 1
  smoothing:
    tau:
    - 10
    - 5
  extrapolation:
    reach:
    - 3
    - 10
    fade:
    - 0.05
bootstrap:
  draws: 1000
  seed: 5
sample_frames:
  periods:
  - 100
  - 200
  - 500
  - 1000
  - 1500
  - 2000
  shortest_video: 10
  overrides:
    repp:
      threshold: 0.05
    seq-bbox-matching:
      kappa: 0
ablate_repp:
  grids:
    repp:
      threshold:
      - 0.05
      - 0.7
      - 0.9
      - 0.97
      smoothing:
      - 0.2
      - 0.6
    seq-nms:
      link_iou:
      - 0.3
      - 0.5
      - 0.7
      suppress_iou:
      - 0.3
      - 0.7
      - 1
    seq-bbox-matching:
      kappa:
      - 0
      - 3
      - 12
      floor:
      - 0.005
      - 0.1
      - 0.5
  floors:
  - 0.005
  - 0.1
  - 0.3
  - 0.5
  - 0.7
  - 0.9
evaluate_stitch:
  strides:
  - 3
  - 10
  - 30
live:
  delays:
  - 0
  - 0.5
  - 1
  window_boxes: 3000
  processes: -1
time_live:
  frames: 600
  repeats: 3
  long_frames: 1000000
time:
  repeats: 3
  rehearse: true
  scaling_frames: 1000
  file_boxes: 1000000
  rendered_frames: 150
  detected_every: 7
  long_video_seconds: 3600
follow:
  steps:
  - 1
  - 4
  - 10
  more_videos:
    PETS09-S2L1: /usr/share/doc/opencv-doc/examples/data/vtest.avi
time_pixels:
  plain_frames: 16
  fixed_camera: TUD-Stadtmitte
  fixed_camera_seconds: 30
swarm_data:
  seed: 0
  crops: data/signs/gtsrb/Train
  boxes: data/signs/gtsrb/Train.csv
  backgrounds: data/signs/gtsdb/background
  drawn_per_kind: 4
  drawn_scenes: 12
  held_back: 0.25
  outline:
  - - 0.47
    - 0
  - - 0.53
    - 0
  - - 0.57
    - 0.04
  - - 1
    - 0.89
  - - 1
    - 0.96
  - - 0.95
    - 1
  - - 0.05
    - 1
  - - 0
    - 0.96
  - - 0
    - 0.89
  - - 0.43
    - 0.04
  kinds:
    '11': priority-at-junction
    '18': danger
    '19': bend-left
    '20': bend-right
    '21': double-bend
    '22': uneven-road
    '23': slippery-road
    '24': road-narrows
    '25': road-works
    '26': traffic-signals
    '27': pedestrians
    '28': children
    '29': cyclists
    '30': ice
    '31': wild-animals
swarm_cascade:
  seed: 1
  window:
  - 20
  - 18
  shadow_lift: 16
  shift: 0.045
  stretch: 0.06
  positives: 6000
  negatives: 5000
  features: 5000
  stage_hit_rate: 0.99
  stage_false_rate: 0.3
  first_stumps: 4
  maximum_stumps: 120
  maximum_stages: 20
  minimum_views: 50
  maximum_views: 900
  loose_rate: 0.0002
  final_rate: 1.0e-05
swarm_filter:
  seed: 2
  stills_per_scene: 13
  empty_stills_per_scene: 20
  responses_per_still: 120
  hidden: 64
  epochs: 10
  classifier:
    decay: 0.02
  aligner:
    decay: 0.3
  refiner:
    decay: 0.7
    shift: 0.07
    stretch: 0.12
    stills_per_scene: 30
  svm_cost: 0.02
  validation:
    share: 0.25
    stills: 150
    thresholds:
    - -2
    - 0
    - 2
    - 4
    neighbours:
    - 1
    - 2
    - 3
  threshold: 0
swarm_grouping:
  neighbours: 1
swarm_tests:
  seed: 3
  scenes: data/signs/gtsdb/test
  labels: data/signs/gtsdb/gt.txt
  clips: data/signs/video
  staged_scenes: 12
swarm_drives:
  seed: 4
  frames: 100
  frame_size:
  - 480
  - 270
  training: 45
  test: 110
swarm_near:
  first_width: 24
swarm_track:
  resume: 0.1
  new_track: 0.1
  confirm: 0.12
  new_group: 0.7
  interior:
  - 0.25
  - 0.4
  - 0.75
  - 0.92
  maximum_residual: 0.12
  maximum_growth: 5
  lost_seconds: 0.3
  unconfirmed_seconds: 0.5
  maximum_seconds: 10
  minimum_confirmations: 5
  maximum_hypotheses: 300
  settle_seconds: 0.2
swarm_tune:
  alternatives:
    confirm:
    - 0.07
    - 0.25
    new_group:
    - 0.5
    - 0.9
    interior:
    - - 0.33
      - 0.5
      - 0.67
      - 0.85
    - - 0.1
      - 0.2
      - 0.9
      - 1
    maximum_residual:
    - 0.06
    - 0.25
    maximum_growth:
    - 2.5
    lost_seconds:
    - 0.1
    - 0.6
    unconfirmed_seconds:
    - 0.2
    - 1
    minimum_confirmations:
    - 3
    - 8
    settle_seconds:
    - 0.07
    - 0.6
  context:
    seed: 5
    hidden: 16
    decay: 0.3
    epochs: 400
    recall: 0.98
swarm_kinds:
  seed: 6
  stills: 600
  hidden: 128
  decay: 0.02
  epochs: 12
  exact:
    shift: 0.04
    stretch: 0.07
  tolerant:
    shift: 0.1
    stretch: 0.2
swarm_product:
  label: warning
swarm_people:
  set: mot15
  threshold: 0
  neighbours:
  - 1
  - 2
  - 3
  - 5
  swarm:
    confirm: 0.3
    interior:
    - 0.15
    - 0.1
    - 0.85
    - 0.6
    minimum_confirmations: 3
    maximum_growth: 2
  grid:
    new_group:
    - 0.45
    - 0.7
    maximum_residual:
    - 0.15
    - 0.35
    unconfirmed_seconds:
    - 0.15
    - 0.5
