scheduler: null
prepare:
  folds: 3
  imagenet_vid:
    root: null
    detections: null
  own: {}
stage_sample:
  seed: 1
  films:
    videos: 6
    frames: 20
  sets:
    videos: 6
    frames: 120
  tracks:
    videos: 60
    frames: 100
detect:
  detector: facebook/detr-resnet-50
  name: detr
  input_size: 288
  boxes:
    floor: 0.005
    nms_iou: 0.5
    batch_size: null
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
  batch_size: 4096
  learning_rate: 0.0001
train_linker:
  inverse_penalty: 1.0
train_stitch:
  seed: 4
  schedule:
    rows: 30000
    steps: 400
  faulted: 4
  faulted_tracks: 15
  staged: 15
  shares:
    faulted: 0.3
    faulted tracks: 1.0
    staged tracks: 1.5
    dancetrack-yolox: 1.5
    davis-detr: 0.3
    mot15-detr: 0.7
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
  bytetrack:
    function: peers.bytetrack
    longest_gap: 20
  botsort:
    function: peers.botsort
    longest_gap: 20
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
    bytetrack:
      longest_gap: 0
    botsort:
      longest_gap: 0
ablate_repp:
  thresholds:
  - 0.05
  - 0.3
  - 0.5
  - 0.9
  smoothings:
  - 0.2
  - 0.4
  - 1.2
evaluate_stitch:
  strides:
  - 3
  - 10
  - 30
live:
  delays:
  - 0
  - 1
  frames: 30
  window_boxes: 100
time:
  repeats: 1
  scaling_frames: 100
  file_boxes: 10000
  rendered_frames: 10
  detected_frames: 2
  long_video_seconds: 20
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
  judge:
    decay: 0.02
  aligner:
    decay: 0.3
  refiner:
    decay: 0.7
    shift: 0.07
    stretch: 0.12
    stills_per_scene: 6
  svm_cost: 0.02
  validation:
    share: 0.25
    stills: 12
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
  staged_scenes: 16
swarm_drives:
  seed: 4
  frames: 50
  frame_size:
  - 320
  - 180
  training: 9
  test: 6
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
  stills: 25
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
