# The swarm's stages at the smallest size that still finds signs.
swarm_data: {drawn_scenes: 8}
swarm_cascade: {positives: 250, negatives: 300, features: 200, maximum_stages: 6, maximum_stumps: 20, maximum_views: 7}
swarm_filter:
  stills_per_scene: 1
  empty_stills_per_scene: 1
  responses_per_still: 90
  hidden: 16
  refiner: {stills_per_scene: 2}
  validation: {stills: 1, thresholds: [0], neighbours: [1]}
swarm_tests: {staged_scenes: 2}
swarm_drives: {frames: 24, frame_size: [256, 144], training: 2, test: 1}
swarm_track: {maximum_hypotheses: 60}
swarm_tune:
  context: {epochs: 50}
swarm_kinds: {stills: 4, hidden: 16}
swarm_people:
  neighbours: [1]
  grid: {new_group: [0.7]}
