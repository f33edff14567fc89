"""TLS, for the ground as the page's server and as TAK's client."""

import ssl
from pathlib import Path

from uav_change_caption.errors import SettingsError


def server_context(cert_file: str, key_file: str) -> ssl.SSLContext | None:
    if not (cert_file or key_file):
        return None
    return _with_certificate(
        ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), cert_file, key_file
    )


def client_context(ca_file: str, cert_file: str, key_file: str) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=Path(ca_file).expanduser() if ca_file else None)
    except OSError as error:
        raise SettingsError(f"{ca_file}: not a PEM certificate: {error}") from error
    return _with_certificate(context, cert_file, key_file) if cert_file or key_file else context


def _with_certificate(context: ssl.SSLContext, cert_file: str, key_file: str) -> ssl.SSLContext:
    if not cert_file:
        raise SettingsError("a private key needs its certificate too")
    key = Path(key_file).expanduser() if key_file else None
    try:
        context.load_cert_chain(Path(cert_file).expanduser(), key)
    except OSError as error:
        files = f"{cert_file} and {key_file}" if key_file else cert_file
        raise SettingsError(f"{files}: not a PEM certificate with its key: {error}") from error
    return context
