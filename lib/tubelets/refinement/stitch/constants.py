"""The numbers that steer `stitch`, each with its reason.

A feature's scale stands beside its name, and a number that only one kernel uses stands at the top of its file.
Changing any of them calls for training again.
"""

from typing import NamedTuple


class Round(NamedTuple):
    """One round of joins. It looks `seconds` ahead, but at least `steps`, and makes the joins as likely as `needed`."""

    seconds: float
    steps: int
    needed: float
    across_classes: bool = False
    skips: bool = False  # whether a join may pass over other boxes of its object


# Linking
STRONG_SCORE = 0.6  # weaker boxes link last, unless confident and alone: many are second boxes, and lead tracks astray
SURE_IOU, SURE_IOU_SPARSE = 0.55, 0.8  # the overlap of a link that needs no judgement
FOLLOWED_IOU = 0.8  # with a box followed through the pixels, which is sure at any rate
SPARSE_RATE = 4.0  # steps a second, below which another object has time to take one's place
LATE_STEP = 2.5  # times the usual time between steps, beyond which no link is sure
# The easy joins go first, so that the hard ones are judged on longer tracklets. Classes mix only once each has its
# tracks, or else a person who is missed would be continued by their coat.
STRONG_ROUNDS = Round(0.1, 2, 0.95), Round(0.4, 3, 0.9), Round(1.0, 3, 0.8), Round(2.0, 3, 0.65), Round(4.0, 4, 0.5)
WEAK_ROUNDS = Round(0.1, 2, 0.6), Round(0.7, 3, 0.5, across_classes=True)
# A missed join costs an identity as surely as a wrong one, and adds an object too, so the last round takes long odds.
LAST_ROUNDS = Round(float("inf"), 0, 0.5, True, skips=True), Round(float("inf"), 0, 0.2, True, skips=True)
MUDDLED = 0.35  # the crowding from which the boxes at a track's ends may be another object's
CLEAR_ROUND = Round(2.0, 4, 0.35, skips=True)  # of tracks without those ends
BY_LOOKS = 0.85  # with looks, any two tracks are candidates, and among so many some look alike by chance
ACROSS_CLASSES = 0.5  # but a wrong join of two classes may cost a track its label
KINK = 0.5  # box sizes off its neighbours' lines: such a link was made with no velocity to go by, and is judged again
KINK_ROUNDS = 1, 2, 3, 4  # before these
FAINTEST_JOINED = 0.12  # a tracklet's sum of scores, below which it may fall into a gap but is not worth a join
CAMERA_ROUNDS = 2  # after which new links no longer change the camera's path
OUTCLASSED = 1.3  # the rough cost above a tail's best candidate at which another is not worth judging
OUTCLASSED_WITH_LOOKS = 2.5  # that cost is blind to looks, which may overturn it
CAMERA_BOXES = 3  # linked in a frame: with fewer, the camera's motion cannot be told from theirs
CAMERA_SECONDS = 0.7  # for which its last known velocity is believed
HOPELESS = -4.5  # the logit below which a pair is not weighed against its rivals
SCENE_SECONDS = 5.0  # over which a scene keeps its character

# Cuts and jolts, from how well boxes overlap where their velocities take them
COHERENT = 0.6  # the mean overlap that must hold on both sides, or else a break means nothing
JOLT_SHARE, CUT_SHARE = 0.65, 0.5  # of that overlap: below these a jolt is sought, and failing that it is a cut
STAYING_IOU = 0.3  # a jolt must explain two more boxes than stay this close to where they were
CUT_SURVIVORS = 0.25  # the share of tracks that may find a box across a cut by chance
JOLT_SECONDS = 0.3  # the longest that a jolt lasts
JOLT_AGREEMENT = 0.7  # the share of boxes that one shift must bring onto boxes of their own size

# Appearance
LOOK_SECONDS = 0.4  # averaged at an end, and the lag at which an object is compared with itself
LOOK_CHANGE_SECONDS = 1.0  # that a change of look must last to split a track
LOOK_CHANGE = 0.55  # of the distance between neighbours. It is low, since the joins mend a needless split
LOOK_DRIFT = 2.0  # times an object's usual distance from itself, which a turn or passing scenery may reach
CLEAR_CONTRAST = 3.5  # how much further neighbours' looks must lie than an object's own, for looks to veto a join
UNLIKE_LOOKS = 0.8  # of the distance between neighbours, from which they do

# Tracks that overlap
ENCOUNTER_IOU = 0.3  # below which two boxes are not mistaken for each other
CLUTTER_SCORE = 0.22  # the mean score below which a track is not worth mending
MEETING_PAUSE = 3  # steps apart that end a meeting
MEETING_CORE = 0.65  # of a meeting's greatest IoU: above it the boxes are too muddled to go by
SWAP_NEEDED = 0.5
TWIN_IOU_OTHER_LABEL = 0.75  # two classes' boxes on one object nearly coincide, unlike a person's and their coat's
# Two boxes of one class are two shapes of one object if three of their edges stay this close, in box sizes.
SHARED_EDGE, SHAPES_IOU, SHAPES_STEPS = 0.07, 0.55, 4
TWIN_NEEDED = 0.6  # above even odds, since a wrong merge deletes an object
TWIN_LOYALTY = 0.2  # added to the longer track's scores, so that the merged one does not flicker between shapes

# Classes
CLASS_SECONDS, CLASS_BOXES = 0.4, 3.5  # of confident boxes that pay for a change of class. There and back costs double

# Filling
LONGEST_FILL = 6.0  # seconds. Over a longer gap an object keeps its identity, but its path is anyone's guess
CURVED_STEPS = 4  # across which a thrown thing's arc is followed. In a longer gap, noise would pass for one
EXTEND_SECONDS = 1.0
MOST_FILLED = 0.5  # rows for each detection
TRUSTED_RATE = 1.0, 5.0  # steps a second, across which time goes from saying nothing to saying all it can
PRESENCE_RATE = 1.0, 2.5  # the same for whether an object is there, which needs less

# Correction
MEMORY_SECONDS, MEMORY_STEPS = (0.02, 0.05, 0.12, 0.35), (0.55, 1.1, 2.2, 5.0)  # the four line fits; the longer counts
LARGEST_RESIDUALS = 0.06, 0.12, 0.18, 0.24  # box sizes, for each fit, so that one wild box does not pass for noise
FILLED_WEIGHT = 0.02  # in those fits: enough to keep them defined in a long gap
FAINTEST_MOVED = 0.35  # a track's best score, below which its edges are not worth the time
MOVE_IN_NOISES = 8.0  # the furthest that a detected edge moves
STRAIGHT = 0.008  # box sizes. An edge this close to a line is put on it: IoU cannot tell, but a viewer can
SMOOTH_RATE = 4.0, 10.0  # steps a second, below which real motion looks like noise too

# Scores
TOUCHING_IOU = 0.02  # below which a neighbour says nothing of a box
DOUBT = 15.0  # taken off a filled box's logit where frames are too far apart to fill
RANKING_SHARE = 0.35  # of the ranking in the logit of presence
LIKELY = 0.4, 1.6  # the logits of presence across which the ranking takes over
MOST_LIFT = 1.0  # logits above a track's best detection. Steadiness is no evidence, so under 0.27 is never confident
MIN_SCORE_BECOMES = 0.7  # a score that the networks take as confident by itself

# Objects
OBJECT_SECONDS, OBJECT_BOXES = 0.25, 5.0  # of confident detections that make an object, whichever is fewer
BENEFIT_OF_DOUBT = 0.22  # the score from which a box that the detector was confident of stays with its object
FILLED_NEEDED = 0.4  # and from which a filled box does
OBJECT_MARGIN = 0.25  # above 0.5 for those detections: a false object costs more than its boxes
OBJECT_SHARE = 0.45  # of a track's detections that must be confident, or else it is clutter with a lucky moment
# No network overrules a detector that saw a track for so long, in this share of its steps, and with scores this many
# standard deviations above 0.5.
PLAIN_SECONDS, PLAIN_BOXES, PLAIN_SEEN, PLAIN_SPREADS = 0.6, 8, 0.8, 5.0
