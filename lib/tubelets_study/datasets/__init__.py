"""The study's data: benchmarks, the staged sample and users' own sets, all as `Benchmark`s."""
