"""Which files of a benchmarks run ship with the package."""

NETWORKS = ["filter", "aligner", "refiner", "context", "kinds"]
FILES = ["cascade.xml", "swarm.json", *(f"{name}.safetensors" for name in NETWORKS)]

# From under work/benchmarks/ to under lib/tubelets/models/.
SHIPPED: dict[str, str] = {f"swarm_product/models/{name}": f"warning-signs/{name}" for name in FILES}
