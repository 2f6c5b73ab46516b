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
  input_size: 288
  exact: false
  boxes:
    floor: 0.005
    nms_iou: 0.5
build_triplets:
  seed: 2
  training: 6000
  validation: 2000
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
    rows: 12000
    steps: 300
    joins: 1
  schedule:
    rows: 12000
    steps: 100
    joins: 1
    learning_rate: 0.003
  faulted: 2
  faulted_tracks: 8
  staged: 24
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
  filmed: []
tune_peers:
  identity:
    cut:
    - 0
  ap: {}
  smoothing:
    tau:
    - 10
  extrapolation:
    reach:
    - 3
bootstrap:
  draws: 200
  seed: 5
sample_frames:
  periods:
  - 200
  - 1000
  - 2000
  shortest_video: 4
  overrides:
    repp:
      threshold: 0.05
    seq-bbox-matching:
      kappa: 0
ablate_repp:
  grids:
    repp:
      threshold:
      - 0.9
    seq-nms:
      suppress_iou:
      - 0.7
    seq-bbox-matching:
      kappa:
      - 0
  floors:
  - 0.005
  - 0.5
evaluate_stitch:
  strides:
  - 3
  - 10
  - 30
live:
  delays:
  - 0
  - 1
  window_boxes: 100
  processes: 1
time_live:
  frames: 100
  repeats: 1
  long_frames: 1000
time:
  repeats: 1
  rehearse: false
  scaling_frames: 100
  file_boxes: 10000
  rendered_frames: 10
  detected_every: 12
  long_video_seconds: 20
follow:
  steps:
  - 1
  - 4
  more_videos: {}
time_pixels:
  plain_frames: 0
  fixed_camera: null
  fixed_camera_seconds: 30
swarm_data:
  seed: 0
  crops: null
  boxes: null
  backgrounds: null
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
  positives: 700
  negatives: 700
  features: 600
  stage_hit_rate: 0.99
  stage_false_rate: 0.3
  first_stumps: 4
  maximum_stumps: 30
  maximum_stages: 20
  minimum_views: 7
  maximum_views: 25
  loose_rate: 0.002
  final_rate: 0.0001
swarm_filter:
  seed: 2
  stills_per_scene: 2
  empty_stills_per_scene: 1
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
    stills_per_scene: 4
  svm_cost: 0.02
  validation:
    share: 0.25
    stills: 6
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
  scenes: null
  labels: null
  clips: null
  staged_scenes: 12
swarm_drives:
  seed: 4
  frames: 40
  frame_size:
  - 320
  - 180
  training: 6
  test: 4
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
    - 0.25
    maximum_residual:
    - 0.06
    settle_seconds:
    - 0.6
  context:
    seed: 5
    hidden: 16
    decay: 0.3
    epochs: 400
    recall: 0.98
swarm_kinds:
  seed: 6
  stills: 20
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
  set: films
  threshold: -0.7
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
    - 0.3
    unconfirmed_seconds:
    - 0.2
