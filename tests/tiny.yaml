# The smallest sizes at which every stage still has something to do. They are merged into params.yaml.
prepare:
  imagenet_vid: {root: ILSVRC2015, detections: ILSVRC2015/results.txt}
  authors_detections: ILSVRC2015/authors
  own:
    my_street & co: {truth: truth.csv, videos: clip.mp4}
stage_sample:
  films: {videos: 3, frames: 5}
  sets: {videos: 3, frames: 40}
  tracks: {videos: 12, frames: 30}
detect: {input_size: 128}
build_triplets: {training: 500, validation: 200}
train_embedder: {epochs: 1, batch_size: 100}
train_stitch: {from_nothing: {rows: 2000, steps: 20}, schedule: {rows: 2000, steps: 20}, faulted: 1, faulted_tracks: 2, staged: 3}
methods:
  running-mean: {function: running_mean.running_mean, frames: 5}
bootstrap: {draws: 20}
sample_frames: {periods: [200, 500], shortest_video: 1}
evaluate_stitch: {strides: [3]}
time_live: {frames: 5, long_frames: 10}
time: {scaling_frames: 10, file_boxes: 200, rendered_frames: 2, long_video_seconds: 1}
