from tubelets.study.file_speed import file_speed


def test_every_single_file_format_is_timed_both_ways():
    tasks = file_speed(boxes=100, frames=2)["task"]
    assert tasks.str.split().str[0].value_counts()[["read", "write", "render", "tubelets"]].tolist() == [8, 8, 1, 2]
