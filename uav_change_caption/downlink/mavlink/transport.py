"""Carries MAVLink's bytes over UDP, TCP or a serial port.

pymavlink makes and parses the packets. Its own connections hide a failed write, and so could
neither reconnect nor keep the caption that was lost.
"""

import os
import re
import select
import socket
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

import serial

from uav_change_caption.errors import SettingsError

ADDRESS_FORMS = "udpout:HOST:PORT, udpin:HOST:PORT, tcp:HOST:PORT or /dev/DEVICE[,BAUD]"
DEFAULT_BAUD = 57600
TIMEOUT_S = 3.0
CHECK_HOLDERS_S = 2.0
_READ_BYTES = 65536
_PTY_MASTERS = {"/dev/ptmx", "/dev/pts/ptmx"}


class Transport(ABC):
    """Connects when it is used. After an OSError, close it and use it again."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.sender: object = None  # who sent what was last read, where there can be several

    @abstractmethod
    def read(self, wait_s: float) -> bytes:
        """Return what has come, which may be nothing."""

    @abstractmethod
    def write(self, packet: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def open_transport(address: str) -> Transport:
    """Raises SettingsError for an address that has none of the ADDRESS_FORMS, or a port in use."""
    if found := re.fullmatch(r"(udpout|udpin|tcp):([\w.-]+):(\d{1,5})", address, re.ASCII):
        kind, host, port = found[1], found[2], int(found[3])
        if 0 < port < 65536 and all(0 < len(label) < 64 for label in host.split(".")):
            return _SocketTransport(address, kind, (host, port))
    elif found := re.fullmatch(r"(/[^,]+|COM\d+)(?:,([1-9]\d{2,6}))?", address):
        return _SerialTransport(address, found[1], int(found[2] or DEFAULT_BAUD))
    raise SettingsError(f"'{address}' is not a MAVLink address; use {ADDRESS_FORMS}")


class _SocketTransport(Transport):
    def __init__(self, address: str, kind: str, endpoint: tuple[str, int]) -> None:
        super().__init__(address)
        self._kind = kind
        self._endpoint = endpoint
        self._peer: tuple[str, int] | None = None
        self._socket: socket.socket | None = None

    def _connect(self) -> socket.socket:
        if self._socket is not None:
            return self._socket
        if self._kind == "tcp":
            self._socket = socket.create_connection(self._endpoint, TIMEOUT_S)
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return self._socket
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        if self._kind == "udpin":
            self._socket.bind(self._endpoint)
        else:
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            self._peer = (socket.gethostbyname(self._endpoint[0]), self._endpoint[1])
        return self._socket

    def read(self, wait_s: float) -> bytes:
        connection = self._connect()
        if not select.select([connection], [], [], wait_s)[0]:
            return b""
        data, sender = connection.recvfrom(_READ_BYTES)
        self.sender = None if self._kind == "tcp" else sender
        if self._kind == "udpin":
            self._peer = sender
        elif self._kind == "tcp" and not data:
            raise ConnectionError("the other end closed the connection")
        return data

    def write(self, packet: bytes) -> None:
        connection = self._connect()
        if self._kind == "tcp":
            connection.sendall(packet)
        elif self._peer or self.read(TIMEOUT_S):
            connection.sendto(packet, self._peer)  # type: ignore[arg-type]
        else:
            raise ConnectionError("nothing has written to this port yet")

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()
        self._socket = self._peer = None


class _SerialTransport(Transport):
    def __init__(self, address: str, device: str, baud: int) -> None:
        super().__init__(address)
        if conflict := _conflict_over(device):
            raise SettingsError(conflict)
        self._port = serial.Serial(
            baudrate=baud, timeout=0, write_timeout=TIMEOUT_S, exclusive=True
        )
        self._port.port = device
        self._check_due = 0.0

    def _connect(self) -> serial.Serial:
        # Also while it is open: MAVROS may start later, and we must then let go.
        if not self._port.is_open or time.monotonic() >= self._check_due:
            self._check_due = time.monotonic() + CHECK_HOLDERS_S
            if conflict := _conflict_over(self._port.port):
                raise OSError(conflict)
        if not self._port.is_open:
            try:
                self._port.open()
            except ValueError as error:  # a baud rate that the device refuses
                raise OSError(str(error)) from error
        return self._port

    def read(self, wait_s: float) -> bytes:
        port = self._connect()
        if port.timeout != wait_s:
            port.timeout = wait_s
        return port.read(max(1, port.in_waiting))

    def write(self, packet: bytes) -> None:
        self._connect().write(packet)

    def close(self) -> None:
        self._port.close()


def _conflict_over(device: str) -> str:
    """Name another process that has the device open. MAVROS takes no lock, so /proc must tell."""
    target = os.path.realpath(device)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has ended, or is another user's
            files = _open_files(process) if int(process.name) != os.getpid() else set()
            # Whoever made a virtual port, as socat does, is its far end and not a second reader.
            if target in files and not (target.startswith("/dev/pts/") and files & _PTY_MASTERS):
                name = (process / "comm").read_text(errors="replace").strip()
                return (
                    f"{device} is open in {name} (process {process.name}), and two readers would "
                    "each lose data; connect through that program (for MAVROS: mavros:=/mavros)"
                )
    return ""


def _open_files(process: Path) -> set[str]:
    files = set()
    with os.scandir(process / "fd") as descriptors:
        for descriptor in descriptors:
            with suppress(FileNotFoundError):  # closed since
                files.add(os.readlink(descriptor.path))  # noqa: PTH115
    return files
