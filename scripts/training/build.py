"""Compiles the practice tables, which play a few thousand games a second."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_SOURCE = Path(__file__).parent / "tables" / "room.cpp"
_CLASSES = {"fish": "Fish", "go-fish": "GoFish"}


@cache
def tables_of(
    game: str, flags: str = "-O3 -march=native -fassociative-math -fno-signed-zeros -fno-trapping-math"
) -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        built = Path(folder, f"{game}.so")
        options = [
            "-std=c++17",
            "-shared",
            "-fPIC",
            "-Wno-narrowing",
            f"-DGAME={_CLASSES[game]}",
            *flags.split(),
        ]
        subprocess.run(["g++", *options, _SOURCE, "-o", built], check=True)
        library = ctypes.CDLL(str(built))
    library.open_room.restype = ctypes.POINTER(ctypes.c_char)
    library.open_room.argtypes = [ctypes.c_int, ctypes.c_uint64, ctypes.c_int, ctypes.c_float, ctypes.c_int]
    return library
