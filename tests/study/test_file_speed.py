from tubelets_study.file_speed import file_speed, long_video


def test_every_single_file_format_is_timed_both_ways():
    tasks = file_speed(boxes=100, frames=2)["task"]
    assert tasks.str.split().str[0].value_counts()[["read", "write", "stream", "tubelets"]].tolist() == [8, 8, 2, 5]


def test_a_long_video_is_measured_at_the_size_asked_for():
    figures = long_video(seconds=2, suffix=".parquet")
    assert (figures["boxes"], figures["peak MB"] > 50) == (3000, True)
