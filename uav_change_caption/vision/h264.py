"""Tells when an H.264 stream has lost a frame (ITU-T H.264, section 7.3).

FFmpeg hides such a loss, and goes on with smeared pictures in which things seem to move. Its H.265
decoder does report one.
"""

import re

_NAL_UNIT = re.compile(rb"\x00\x00\x01(?=(.{1,512}))", re.DOTALL)
_SLICE, _IDR_SLICE, _SEQUENCE_PARAMETERS = 1, 5, 7
_PROFILES_WITHOUT_CHROMA_FORMAT = (66, 77, 88)


class _Bits:
    """Raises ValueError past the end."""

    def __init__(self, payload: bytes) -> None:
        self._bits = "".join(f"{byte:08b}" for byte in payload.replace(b"\0\0\3", b"\0\0"))

    def read(self, count: int) -> int:
        taken, self._bits = self._bits[:count], self._bits[count:]
        return int(taken, 2)

    def read_golomb(self) -> int:
        return self.read(2 * self._bits.index("1") + 1) - 1


class FrameNumbers:
    """Follows `frame_num`, which goes up by one after each frame that others may refer to."""

    def __init__(self) -> None:
        self._width = 0  # of the number, in bits; unknown until the first parameter set
        self._last: int | None = None

    def follows_a_loss(self, access_unit: bytes) -> bool:
        for match in _NAL_UNIT.finditer(access_unit):
            header, payload = match[1][0], match[1][1:]
            try:
                if header & 31 == _SEQUENCE_PARAMETERS:
                    self._width = _number_width(_Bits(payload))
                elif header & 31 in (_SLICE, _IDR_SLICE):
                    return self._skips(header, _Bits(payload[:16]))
            except ValueError:  # damage, which the decoder will report
                break
        return False

    def _skips(self, header: int, bits: _Bits) -> bool:
        for _ in range(3):  # first macroblock, slice type, parameter set
            bits.read_golomb()
        number, last = bits.read(self._width), self._last
        is_reference = header >> 5 != 0
        self._last = number if is_reference else number - 1
        if last is None or header & 31 == _IDR_SLICE:
            return False
        return (number - last) % 2**self._width > 1


def _number_width(bits: _Bits) -> int:
    profile = bits.read(24) >> 16
    bits.read_golomb()  # the set's id
    if profile not in _PROFILES_WITHOUT_CHROMA_FORMAT:
        is_444 = bits.read_golomb() == 3
        if is_444:
            bits.read(1)
        bits.read_golomb()  # luma depth
        bits.read_golomb()  # chroma depth
        if bits.read(2) & 1:
            for index in range(12 if is_444 else 8):
                if bits.read(1):
                    _skip_scaling_list(bits, 16 if index < 6 else 64)
    return min(bits.read_golomb(), 12) + 4


def _skip_scaling_list(bits: _Bits, size: int) -> None:
    scale = 8
    for _ in range(size):
        code = bits.read_golomb()
        scale = (scale + ((code + 1) // 2 if code % 2 else -code // 2)) % 256
        if not scale:
            return
