def pytest_collection_modifyitems(items):
    """Start the pipeline's tests first, as they take longest: the other processes run the rest meanwhile."""
    items.sort(key=lambda item: item.path.name != "test_pipeline.py")
