"""The frontier's colours. Each has a letter, in which all the art is written."""

from games.kit.color import rgb

# Each ramp runs from dark to light.
RAMPS = {
    "#": "231f26",  # outline
    "_-": "14281e4a 14281e26",  # shadows
    "0123456789": "44663f 4e7143 587c47 5e824a 64884d 6a8e50 719453 799a57 86a55e 9bb56c",  # grass
    "abcde": "1f3a32 2a5039 386b40 528a48 7fae58",  # leaves
    "fghij": "3d2a25 5c3d2b 7d5534 9f7142 c79c62",  # wood
    "klmno": "3c414d 5a616c 7d858c a3aaaa cdd1c8",  # stone
    "pqrst": "8a5a22 c48a2a eab83c f9dc6a fff6cf",  # gold
    "uvwx": "2b2a33 3b3943 4f4b55 6a636a",  # slate
    "()[]": "2e2326 413031 554040 6e564f",  # brown shingles
    "<>{}": "232b38 2f3c4d 3e5063 56697b",  # blue slate
    "ABCD": "5a2429 8a3430 b34d3a d4744e",  # red
    "EFGHI": "1e2a4d 2b3f73 3f5c9c 6aa3cf bfe2ee",  # blue
    "JK": "d9976f f6c79c",  # skin
    "LMN": "4a2c20 70432a 96613a",  # hair
    "OPQRT": "7c6c48 95835a a89569 b4a274 c4b486",  # sand
    "XYZyz": "554434 6a5740 79664a 847152 968261",  # earth
    "UVW": "b9ad8c e3d7b2 fbf4dc",  # cream
    "S/|?": "3b6472 467884 5a9198 9cc4bd",  # water
    "'`": "6f5f74 8f7691",  # heather
    "%&": "d99a9c 9a8cc0",  # petals
    "^~=": "e9ebe470 e9ebe4b4 ffffff",  # smoke and flashes
    "!@$*+": "141c20b0 12282ee0 28403eec 6f6a46 c9a95c",  # panels
    ",;:": "fbf4dc38 b34d3a38 12282e78",  # washes
}

PALETTE = {
    letter: rgb(code[:6], int(code[6:] or "ff", 16) / 255)
    for letters, codes in RAMPS.items()
    for letter, code in zip(letters, codes.split(), strict=True)
}
