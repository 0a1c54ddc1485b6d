"""Writes the files that haven cannot: big-endian ones, and one in an encoding that it does not state. Needs pandas."""
import datetime
import struct

import numpy as np
import pandas as pd

STAMP = datetime.datetime(2024, 1, 1)
table = pd.DataFrame({
    "small": np.array([-127, 100, 0], "int8"),
    "medium": np.array([-32767, 32740, 1], "int16"),
    "single": np.array([0.1, np.nan, -2.5e10], "float32"),
    "answer": pd.Categorical(["often", None, "never"], ["never", "often"]),
    "story": ["one", "", "two " * 3 + "end"],
})
for release in 114, 117, 118, 119:
    long = {"convert_strl": ["story"]} if release > 114 else {}
    table.to_stata(f"big-{release}.dta", version=release, byteorder=">", write_index=False, time_stamp=STAMP, **long)
pd.DataFrame({"drink": ["café", "thé"]}).to_stata("latin-114.dta", version=114, write_index=False, time_stamp=STAMP)


def pack(layout, *values):
    return struct.pack(">" + layout, *values)


with open("big-1251.sav", "wb") as sav:
    sav.write(pack("4s60s5id84s", b"$FL2", b" " * 60, 2, 2, 1, 1, -1, 100, b"01 Jan 2400:00:00".ljust(84)))
    sav.write(pack("6i8s", 2, 0, 0, 0, 0x050802, 0x050802, b"WEIGHT  "))
    sav.write(pack("6i8s", 2, 8, 0, 0, 0x010800, 0x010800, b"CITY    "))
    sav.write(pack("12i", 7, 3, 4, 8, 20, 0, 0, -1, 1, 1, 1, 1251) + pack("2i", 999, 0))
    sav.write(bytes([102, 253, 253, 254, 252, 0, 0, 0]) + "Омск".encode("cp1251").ljust(8) + pack("d", 0.25))
