"""Encodes pictures and telemetry as cameras do."""

from fractions import Fraction

import av

KEY_INTERVAL = 10


def encode(images, codec="h264", params="bframes=0"):
    """Return (frame number, bytes) for each packet, in the order in which they are sent."""
    library = "x264" if codec == "h264" else "x265"
    encoder = av.CodecContext.create(f"lib{library}", "w")
    encoder.height, encoder.width = images[0].shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.thread_count = "yuv420p", Fraction(1, 10), 1
    params = f"keyint={KEY_INTERVAL}:scenecut=0:repeat-headers=1:{params}"
    if library == "x265":
        params += ":log-level=none:pools=none"
    encoder.options = {f"{library}-params": params, "preset": "veryfast"}
    packets = []
    for number, image in enumerate(images):
        frame = av.VideoFrame.from_ndarray(image.copy(), "rgb24")
        frame.pts = number
        packets += encoder.encode(frame)
    return [(packet.pts, bytes(packet)) for packet in packets + encoder.encode(None)]


_KLV_ITEMS = {  # MISB ST 0601: tag, bytes, range
    "heading": (5, 2, 0, 360),
    "pitch": (6, 2, -20, 20),
    "roll": (7, 2, -50, 50),
    "latitude": (13, 4, -90, 90),
    "longitude": (14, 4, -180, 180),
    "sea": (15, 2, -900, 19000),
    "fov": (16, 2, 0, 180),
    "azimuth": (18, 4, 0, 360),
    "elevation": (19, 4, -180, 180),
    "sensor_roll": (20, 4, 0, 360),
    "ground": (25, 2, -900, 19000),
    "ellipsoid": (75, 2, -900, 19000),
}


def klv_set(extra=b"", **values):
    body = b""
    for name, value in values.items():
        tag, size, low, high = _KLV_ITEMS[name]
        signed = low == -high
        number = round((value - (0 if signed else low)) * (256**size - 1 - signed) / (high - low))
        body += bytes([tag, size]) + number.to_bytes(size, "big", signed=signed)
    body += extra + b"\x01\x02"
    size = len(body) + 2
    length = bytes([size]) if size < 128 else b"\x82" + size.to_bytes(2, "big")
    data = bytes.fromhex("060e2b34020b01010e01030101000000") + length + body
    checksum = sum(byte << 8 * ((index + 1) % 2) for index, byte in enumerate(data))
    return data + (checksum % 65536).to_bytes(2, "big")


def write_with_track(path, images, codec, payloads, start_s=0, params="bframes=0"):
    """Write a video at 10 Hz, with a track of `codec` that holds {frame number: bytes}."""
    with av.open(str(path), "w") as container:
        options = {"x264-params": f"keyint={KEY_INTERVAL}:scenecut=0:{params}"}
        video = container.add_stream("libx264", rate=10, options=options)
        video.height, video.width = images[0].shape[:2]
        if codec == "klv":
            track = container.add_data_stream("klv")
        else:
            track = container.add_mux_stream(codec)
        track.time_base = Fraction(1, 1000)
        for number, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image.copy(), "rgb24")
            frame.pts = 10 * start_s + number
            container.mux(video.encode(frame))
            if number in payloads:
                packet = av.Packet(payloads[number])
                packet.stream, packet.time_base = track, Fraction(1, 10)
                packet.pts, packet.dts, packet.duration = frame.pts, frame.pts, 1
                container.mux(packet)
        container.mux(video.encode())
    return path
