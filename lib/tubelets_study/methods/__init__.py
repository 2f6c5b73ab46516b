"""Methods that exist only in the study. Each is one function, named in the `methods` section of params.yaml.

A function takes one video's table, `fps`, `image_size` and its own settings, and returns a table.
"""
