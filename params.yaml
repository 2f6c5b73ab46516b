# Every setting and seed of the study, by stage.
# Write `{sample: a, benchmarks: b}` where the two studies differ. Write 0.005, not 5e-3, which YAML reads as text.

# A dask scheduler, such as tcp://127.0.0.1:8786, whose workers see this folder at the same path. It changes no result.
scheduler: null

prepare:
  folds: 3
  # The official ILSVRC2015 folder, to add its validation videos as a set, and result text or a table for them.
  # Without `detections`, the detect stage runs on its frames.
  imagenet_vid: {root: null, detections: null}
  # The folder of the REPP authors' unzipped .pckl detections, to rerun their Tables I and II. See docs/study.md.
  authors_detections: null
  # Your own labelled videos, such as `yard: {truth: yard/truth.csv, detections: yard/boxes.csv}`. See docs/own-data.md.
  own: {}

# The sizes of the sample study's staged data.
stage_sample:
  seed: 1
  films: {videos: 6, frames: 12}
  sets: {videos: 4, frames: 120}
  tracks: {videos: 30, frames: 100}

detect:
  detector: facebook/detr-resnet-50  # any transformers detector, or a torchvision one such as retinanet_resnet50_fpn
  name: detr  # in the names of the sets
  input_size: {sample: 288, benchmarks: 480}  # the shorter side in pixels; null for what `tubelets detect` takes
  exact: false  # true runs DETR in floating point, and not with its 8-bit backbone
  boxes: {floor: 0.005, nms_iou: 0.5}

build_triplets:
  seed: 2
  training: {sample: 6000, benchmarks: 50000}
  validation: {sample: 2000, benchmarks: 8000}
  window: 25  # frames between anchor and positive, at most
  nearby: 0.9  # the chance of a negative from the anchor's frame, and failing that from its video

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
  # The model that sees only staged scenes, and those that train on from it. `rows` are drawn for each network.
  from_nothing:
    rows: {sample: 12000, benchmarks: 400000}
    steps: {sample: 300, benchmarks: 6000}
    joins: {sample: 1, benchmarks: 3}  # times as many rows and steps
  schedule:
    rows: {sample: 12000, benchmarks: 400000}
    steps: {sample: 100, benchmarks: 3500}
    joins: {sample: 1, benchmarks: 3.5}
    learning_rate: 0.003
  # How many clips get a staged detector: from each data set's true tracks, the label-only tracks, and staged scenes.
  faulted: {sample: 2, benchmarks: 30}
  faulted_tracks: {sample: 8, benchmarks: 250}
  staged: {sample: 24, benchmarks: 1500}
  # Shares of the training. A real set that is not listed has 1.
  shares: {faulted: 0.3, faulted tracks: 0.7, staged scenes: 2.5, dancetrack-yolox: 2, davis-detr: 0.5, mot15-detr: 1.5}
  staged_emphasis: 3  # times their share, for the joins: staged motion carries over to new video, and staged scores less so

# The methods that every table and figure compares. To add your own, see docs/study.md.
methods:
  stitch: {}
  repp:
    threshold: 0.7
    smoothing: 0.6
    floor: 0.005
  seq-nms: {link_iou: 0.5, suppress_iou: 0.3}
  seq-bbox-matching: {kappa: 12}

track_peers:
  # Each tracker runs once at each of these scores, from which it trusts a box. The first is its default.
  thresholds:
    sample: {ByteTrack: [0.6]}
    benchmarks: {ByteTrack: [0.6, 0.3], BoT-SORT: [0.6], OC-SORT: [0.6, 0.3], C-BIoU: [0.6, 0.3], ARC-SORT: [0.6]}
  filmed: {sample: [], benchmarks: [0.8]}  # more for the filmed sets, which are short, and where DETR's scores run high

# What the search tries after each tracker, for each set. notebooks/peers/02-tune.ipynb explains each option.
tune_peers:
  identity:
    sample: {cut: [0]}
    benchmarks: {cut: [0, 0.3, 0.7, 0.9], averaging: [1], gap: [0], lone: [true]}
  ap:
    sample: {}
    benchmarks: {averaging: [0, 1]}
  smoothing: {tau: {sample: [10], benchmarks: [10, 5]}}
  extrapolation:
    sample: {reach: [3]}
    benchmarks: {reach: [3, 10], fade: [0.05]}

bootstrap:
  draws: {sample: 200, benchmarks: 1000}
  seed: 5

sample_frames:
  periods: {sample: [200, 1000, 2000], benchmarks: [100, 200, 500, 1000, 1500, 2000]}  # milliseconds
  shortest_video: {sample: 4, benchmarks: 10}  # seconds
  # The paper's settings for frames far apart. The set vid-sparse takes them in every experiment.
  overrides:
    repp: {threshold: 0.05}
    seq-bbox-matching: {kappa: 0}

ablate_repp:
  # Tuned by cross-validation, beside the published settings under `methods`.
  grids:
    sample:
      repp: {threshold: [0.9]}
      seq-nms: {suppress_iou: [0.7]}
      seq-bbox-matching: {kappa: [0]}
    benchmarks:
      repp: {threshold: [0.05, 0.7, 0.9, 0.97], smoothing: [0.2, 0.6]}
      seq-nms: {link_iou: [0.3, 0.5, 0.7], suppress_iou: [0.3, 0.7, 1]}
      seq-bbox-matching: {kappa: [0, 3, 12], floor: [0.005, 0.1, 0.5]}
  floors: {sample: [0.005, 0.5], benchmarks: [0.005, 0.1, 0.3, 0.5, 0.7, 0.9]}  # on the detector's scores

evaluate_stitch:
  strides: [3, 10, 30]

live:
  delays: {sample: [0, 1], benchmarks: [0, 0.5, 1]}  # seconds
  window_boxes: {sample: 100, benchmarks: 3000}  # small enough to cut these videos, as a far longer one would be
  processes: {sample: 1, benchmarks: -1}  # -1: one for each core

time_live:
  frames: {sample: 100, benchmarks: 600}
  repeats: {sample: 1, benchmarks: 3}
  long_frames: {sample: 1000, benchmarks: 1000000}

time:
  repeats: {sample: 1, benchmarks: 3}  # the fastest counts
  rehearse: {sample: false, benchmarks: true}  # run each command once before timing it
  scaling_frames: {sample: 100, benchmarks: 1000}
  file_boxes: {sample: 10000, benchmarks: 1000000}
  rendered_frames: {sample: 10, benchmarks: 150}
  detected_every: {sample: 12, benchmarks: 7}  # the share of filmed frames that the plain loop sees too
  long_video_seconds: {sample: 20, benchmarks: 3600}

follow:
  steps: {sample: [1, 4], benchmarks: [1, 4, 10]}  # the detector sees each Nth frame
  # Frames that data/ lacks, by video; skipped where absent. PETS is in Debian's opencv-doc, and nothing is tuned on it.
  more_videos: {sample: {}, benchmarks: {PETS09-S2L1: /usr/share/doc/opencv-doc/examples/data/vtest.avi}}

time_pixels:
  plain_frames: {sample: 0, benchmarks: 16}  # that the plain loop is timed on; 0 leaves out the race with the command
  fixed_camera: {sample: null, benchmarks: TUD-Stadtmitte}
  fixed_camera_seconds: 30

# The swarm of hypotheses. For another family of objects, change swarm_data and swarm_cascade.window.
swarm_data:
  seed: 0
  # <kind>/<object>_<frame>.png; where no folder is named, signs and scenes are drawn.
  crops: {sample: null, benchmarks: data/signs/gtsrb/Train}
  boxes: {sample: null, benchmarks: data/signs/gtsrb/Train.csv}  # null: each crop is all object
  backgrounds: {sample: null, benchmarks: data/signs/gtsdb/background}
  drawn_per_kind: 4
  drawn_scenes: 12
  held_back: 0.25  # of the physical signs, and of the scenes
  # The object's shape, in fractions of its box: a triangle with rounded corners.
  outline: [[0.47, 0], [0.53, 0], [0.57, 0.04], [1, 0.89], [1, 0.96], [0.95, 1], [0.05, 1], [0, 0.96], [0, 0.89], [0.43, 0.04]]
  kinds:  # names for the kinds' folders
    "11": priority-at-junction
    "18": danger
    "19": bend-left
    "20": bend-right
    "21": double-bend
    "22": uneven-road
    "23": slippery-road
    "24": road-narrows
    "25": road-works
    "26": traffic-signals
    "27": pedestrians
    "28": children
    "29": cyclists
    "30": ice
    "31": wild-animals

swarm_cascade:
  seed: 1
  window: [20, 18]  # the smallest object found, in pixels
  shadow_lift: 16
  shift: 0.045  # how far positives are misplaced, as a share of their sides
  stretch: 0.06
  positives: {sample: 700, benchmarks: 6000}
  negatives: {sample: 700, benchmarks: 5000}
  features: {sample: 600, benchmarks: 5000}  # drawn afresh for each stage
  stage_hit_rate: 0.99
  stage_false_rate: 0.3
  first_stumps: 4  # doubles with each stage
  maximum_stumps: {sample: 30, benchmarks: 120}
  maximum_stages: 20
  minimum_views: {sample: 7, benchmarks: 50}  # of the scenes, for one stage's negatives
  maximum_views: {sample: 25, benchmarks: 900}
  loose_rate: {sample: 0.002, benchmarks: 0.0002}  # shares of background windows that pass
  final_rate: {sample: 0.0001, benchmarks: 0.00001}

swarm_filter:
  seed: 2
  stills_per_scene: {sample: 2, benchmarks: 13}
  empty_stills_per_scene: {sample: 1, benchmarks: 20}
  responses_per_still: 120
  hidden: 64
  epochs: 10
  classifier: {decay: 0.02}
  aligner: {decay: 0.3}
  refiner: {decay: 0.7, shift: 0.07, stretch: 0.12, stills_per_scene: {sample: 4, benchmarks: 30}}
  svm_cost: 0.02
  # Chosen on a share of the training part.
  validation: {share: 0.25, stills: {sample: 6, benchmarks: 150}, thresholds: [-2, 0, 2, 4], neighbours: [1, 2, 3]}
  threshold: 0  # log-odds

swarm_grouping:
  neighbours: 1  # groupRectangles keeps a cluster of more responses than this

swarm_tests:  # where none are named, they are staged from the held-back part
  seed: 3
  scenes: {sample: null, benchmarks: data/signs/gtsdb/test}
  labels: {sample: null, benchmarks: data/signs/gtsdb/gt.txt}
  clips: {sample: null, benchmarks: data/signs/video}
  staged_scenes: 12

swarm_drives:
  seed: 4
  frames: {sample: 40, benchmarks: 100}
  frame_size: {sample: [320, 180], benchmarks: [480, 270]}
  training: {sample: 6, benchmarks: 45}
  test: {sample: 4, benchmarks: 110}

# The paper's claims are judged on the drives from where the sign is this wide: a little over the cascade's window.
swarm_near:
  first_width: 24  # pixels

# Chosen on the training drives, where swarm_tune's alternatives show what other values do.
# docs/swarm.md explains each.
swarm_track:
  resume: 0.1  # the paper's thResume
  new_track: 0.1  # the paper's thNewTrack
  confirm: 0.12
  new_group: 0.7
  interior: [0.25, 0.4, 0.75, 0.92]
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
    sample: {confirm: [0.25], maximum_residual: [0.06], settle_seconds: [0.6]}
    benchmarks:
      confirm: [0.07, 0.25]
      new_group: [0.5, 0.9]
      interior: [[0.33, 0.5, 0.67, 0.85], [0.1, 0.2, 0.9, 1]]
      maximum_residual: [0.06, 0.25]
      maximum_growth: [2.5]
      lost_seconds: [0.1, 0.6]
      unconfirmed_seconds: [0.2, 1]
      minimum_confirmations: [3, 8]
      settle_seconds: [0.07, 0.6]
  context: {seed: 5, hidden: 16, decay: 0.3, epochs: 400, recall: 0.98}

swarm_kinds:
  seed: 6
  stills: {sample: 20, benchmarks: 600}
  hidden: 128
  decay: 0.02
  epochs: 12
  # How far the training boxes are misplaced. `exact` ships; `tolerant` gives grouped boxes their best chance.
  exact: {shift: 0.04, stretch: 0.07}
  tolerant: {shift: 0.1, stretch: 0.2}

swarm_product:
  label: warning

swarm_people:
  set: {sample: films, benchmarks: mot15}
  threshold: {sample: -0.7, benchmarks: 0}  # the SVM's margin
  # Each video takes the grouping, and the swarm, that did best on the other videos.
  neighbours: [1, 2, 3, 5]
  swarm: {confirm: 0.3, interior: [0.15, 0.1, 0.85, 0.6], minimum_confirmations: 3, maximum_growth: 2}
  grid:
    new_group: [0.45, 0.7]
    maximum_residual: {sample: [0.3], benchmarks: [0.15, 0.35]}
    unconfirmed_seconds: {sample: [0.2], benchmarks: [0.15, 0.5]}
