# Every setting and seed of the study, by stage.
# Write `{sample: a, benchmarks: b}` where the two studies differ. Write 0.005, not 5e-3, which YAML reads as text.

prepare:
  folds: 3
  # The official ILSVRC2015 folder, to add its validation videos as a set, and result text or a table for them.
  # Without `detections`, the detect stage runs on its frames.
  imagenet_vid: {root: null, detections: null}
  # Your own labelled videos, such as `yard: {truth: yard/truth.csv, detections: yard/boxes.csv}`. See docs/own-data.md.
  own: {}

# The sizes of the sample study's staged data.
stage_sample:
  seed: 1
  films: {videos: 6, frames: 20}
  sets: {videos: 6, frames: 120}
  tracks: {videos: 60, frames: 100}

detect:
  detector: facebook/detr-resnet-50  # any transformers detector, or a torchvision one such as retinanet_resnet50_fpn
  name: detr  # in the names of the sets
  input_size: {sample: 288, benchmarks: 480}  # the shorter side in pixels; null for the detector's own
  boxes: {floor: 0.005, nms_iou: 0.5, batch_size: null}

build_triplets:
  seed: 2
  training: 50000
  validation: 8000
  window: 25  # frames between anchor and positive, at most
  nearby: 0.9  # the chance of a negative from the anchor's frame, and failing that from its video

train_embedder:
  seed: 3
  size: 256
  margin: 0.2
  epochs: 2
  batch_size: {sample: 4096, benchmarks: 1024}
  learning_rate: 0.0001

train_linker:
  inverse_penalty: 1.0
