"""Options that say how to read or write a file of boxes."""

from typing import Annotated

from typer import Option

Columns = Annotated[
    str | None,
    Option(
        metavar="OURS=THEIRS,...",
        help="Which columns hold what, such as frame=n,xyxy=bbox,score=p. For rows with no header, list the fields.",
    ),
]
VidStride = Annotated[
    int | None, Option(min=1, max=10**6, metavar="N", help="The vid_stride with which Ultralytics made the boxes.")
]
FrameCount = Annotated[int | None, Option(min=1, metavar="N", help="The video's length, in frames.")]
KeyframeIou = Annotated[
    float | None,
    Option(
        min=0,
        max=1,
        metavar="IOU",
        help="In CVAT and Label Studio, the least IoU of an interpolated box with ours; 1 makes every box a keyframe.",
    ),
]
