"""Decorators that compile hot loops."""

from numba import njit

# Compiled code is cached on disk and releases the GIL. Division by zero follows NumPy, which spares a check.
compiled = njit(cache=True, nogil=True, error_model="numpy")
inlined = njit(cache=True, nogil=True, error_model="numpy", inline="always")
# A long sum vectorises only if its terms may be added in any order.
summing = njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc"})
