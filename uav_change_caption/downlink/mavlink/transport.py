"""Carries MAVLink's bytes over UDP, TCP or a serial port.

pymavlink makes and parses the packets. Its own connections hide a failed write, and so could
neither reconnect nor keep the caption that was lost.
"""

import re
import select
import socket
from abc import ABC, abstractmethod

import serial

from uav_change_caption.errors import SettingsError

ADDRESS_FORMS = "udpout:HOST:PORT, udpin:HOST:PORT, tcp:HOST:PORT or /dev/DEVICE[,BAUD]"
DEFAULT_BAUD = 57600
TIMEOUT_S = 3.0
_READ_BYTES = 65536


class Transport(ABC):
    """Connects when it is used. After an OSError, close it and use it again."""

    def __init__(self, address: str) -> None:
        self.address = address

    @abstractmethod
    def read(self, wait_s: float) -> bytes:
        """Return what has come, which may be nothing."""

    @abstractmethod
    def write(self, packet: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def open_transport(address: str) -> Transport:
    """Raises SettingsError for an address that has none of the ADDRESS_FORMS."""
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

    def _connected(self) -> socket.socket:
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
        connection = self._connected()
        if not select.select([connection], [], [], wait_s)[0]:
            return b""
        data, sender = connection.recvfrom(_READ_BYTES)
        if self._kind == "udpin":
            self._peer = sender
        elif self._kind == "tcp" and not data:
            raise ConnectionError("the other end closed the connection")
        return data

    def write(self, packet: bytes) -> None:
        connection = self._connected()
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
        self._port = serial.Serial(baudrate=baud, timeout=0, write_timeout=TIMEOUT_S)
        self._port.port = device

    def _connected(self) -> serial.Serial:
        if not self._port.is_open:
            try:
                self._port.open()
            except ValueError as error:  # a baud rate that the device refuses
                raise OSError(str(error)) from error
        return self._port

    def read(self, wait_s: float) -> bytes:
        port = self._connected()
        if port.timeout != wait_s:
            port.timeout = wait_s
        return port.read(max(1, port.in_waiting))

    def write(self, packet: bytes) -> None:
        self._connected().write(packet)

    def close(self) -> None:
        self._port.close()
