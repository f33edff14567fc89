"""The ground's web server. Its /api routes serve its own page, and are not public."""

import asyncio
import hmac
import ipaddress
import json
import logging

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from yarl import URL

from uav_change_caption.caption import COMPARED_SHARE
from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.errors import InputError
from uav_change_caption.ground.display import STATIC, TRACK_COLOURS
from uav_change_caption.ground.receivers.websocket import LinkSession
from uav_change_caption.ground.state import Station
from uav_change_caption.ground.tiles import Tiles
from uav_change_caption.language.synonyms import SUBJECT_WORDS
from uav_change_caption.store.database import LogError, Run

logger = logging.getLogger(__name__)

LINK_SILENT_S = 30.0
_CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; "
        "form-action 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Server:
    """The page's own files are open to all, and hold no data. All else needs the token, if any."""

    def __init__(self, station: Station, token: str, tiles: Tiles | None = None) -> None:
        self._tiles = tiles
        self._station = station
        self._token = token
        self._files = {
            file.name: file for file in STATIC.iterdir() if file.suffix in _CONTENT_TYPES
        }
        self.app = web.Application(middlewares=[self._guard], client_max_size=1024)
        self.app.add_routes(
            [
                web.get(protocol.PATH, self._link),
                web.get("/api/news", self._news),
                web.get("/api/picture/{entry}/{side:before|after}", self._picture),
                web.post("/api/picture/{entry}/{side:before|after}", self._picture),
                web.get("/api/finding/{uid}/crop", self._crop),
                web.post("/api/finding/{uid}/{state:open|opened|confirmed|dismissed}", self._mark),
                web.post("/api/captions/open", self._open_captions),
                web.get("/api/tile/{z}/{x}/{y}", self._tile),
                web.get("/{file:[^/]*}", self._file),
            ]
        )
        self.app.on_response_prepare.append(_add_headers)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # Without a token, another site could reach us by pointing a name of its own at loopback.
        if not self._token and not is_loopback(_url(f"//{request.host}").host or ""):
            raise web.HTTPForbidden(text="without a token, only localhost is served")
        if "file" not in request.match_info:
            if _is_from_another_site(request):
                raise web.HTTPForbidden(text="requests from other sites are refused")
            given = request.headers.get("Authorization", "").encode(errors="replace")
            if self._token and not hmac.compare_digest(given, f"Bearer {self._token}".encode()):
                raise web.HTTPUnauthorized(text="wrong or missing token")
        try:
            return await handler(request)
        except LogError as error:
            logger.error("%s", error)
            raise web.HTTPServiceUnavailable(text="the ground's log failed") from error

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["file"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        kind = _CONTENT_TYPES[file.suffix]
        return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")

    async def _news(self, request: web.Request) -> web.Response:
        after, since = (_number(request.query.get(name, "0")) for name in ("after", "since"))
        return await asyncio.to_thread(
            self._find_news, request.query.get("epoch", ""), after, since
        )

    def _find_news(self, epoch: str, after: int, since: int) -> web.Response:
        news = self._station.updates(epoch, after, since)
        if news["epoch"] != epoch:
            news["setup"] = {
                "synonyms": SUBJECT_WORDS,
                "track_colours": TRACK_COLOURS,
                "compared_share": COMPARED_SHARE,
                "tiles": self._tiles and self._tiles.for_page(),
            }
        # `vars` gives what `asdict` would, in a tenth of the time.
        response = web.json_response(text=json.dumps(news, default=vars, separators=(",", ":")))
        if news["entries"]:
            response.enable_compression()
        return response

    async def _crop(self, request: web.Request) -> web.Response:
        if jpeg := await asyncio.to_thread(self._station.crop, request.match_info["uid"]):
            return web.Response(body=jpeg, content_type="image/jpeg")
        raise web.HTTPNotFound

    async def _mark(self, request: web.Request) -> web.Response:
        """`open` ends an alert, and never undoes what another screen has decided meanwhile."""
        uid, state = request.match_info["uid"], request.match_info["state"]
        change = ("opened", True) if state == "open" else (state, False)
        if await asyncio.to_thread(self._station.set_state, uid, *change):
            return web.Response(status=204)
        raise web.HTTPNotFound

    async def _open_captions(self, request: web.Request) -> web.Response:
        first, last = (_number(request.query.get(name, "")) for name in ("first", "last"))
        await asyncio.to_thread(self._station.open_captions, first, last)
        return web.Response(status=204)

    async def _tile(self, request: web.Request) -> web.Response:
        z, x, y = (_number(request.match_info[name]) for name in "zxy")
        if self._tiles and (tile := await asyncio.to_thread(self._tiles.tile, z, x, y)):
            return web.Response(body=tile[0], content_type=tile[1])
        return web.Response(status=204)

    async def _picture(self, request: web.Request) -> web.Response:
        """GET gives a picture that the ground holds. POST also asks the aircraft for it."""
        entry_id, side = _number(request.match_info["entry"]), request.match_info["side"]
        return await asyncio.to_thread(self._find_picture, entry_id, side, request.method == "POST")

    def _find_picture(self, entry_id: int, side: str, ask: bool) -> web.Response:
        log = self._station.log
        entry = log.entry(entry_id)
        if entry is None:
            return web.Response(status=404)
        keyframe = getattr(entry.caption, side)
        key = (Run.of_keyframe(entry.caption, keyframe), keyframe.id)
        was_missing = log.picture_request(*key) == "missing"
        is_refused = ask and log.picture(*key) is None and not self._station.ask_for_picture(*key)
        if jpeg := log.picture(*key):
            return web.Response(body=jpeg, content_type="image/jpeg")
        request = "missing" if is_refused else log.picture_request(*key) or "none"
        status = 204 if not ask else 410 if is_refused or was_missing else 202
        return web.Response(status=status, headers={"Picture-Request": request})

    async def _link(self, request: web.Request) -> web.WebSocketResponse:
        link = web.WebSocketResponse(
            protocols=[protocol.SUBPROTOCOL],
            max_msg_size=protocol.MAX_MESSAGE_BYTES,
            receive_timeout=LINK_SILENT_S,
            timeout=1,
        )
        if link.can_prepare(request).protocol is None:
            raise web.HTTPBadRequest(text=f"this is a WebSocket for {protocol.SUBPROTOCOL}")
        await link.prepare(request)
        reception = LinkSession(self._station)
        try:
            async for message in link:
                if message.type != WSMsgType.TEXT:
                    raise InputError(message.data if message.type == WSMsgType.ERROR else "no text")
                await link.send_str(await asyncio.to_thread(reception.answer, message.data))
        except InputError as error:
            logger.warning("refused a message from %s: %s", request.remote, error)
            reason = ascii(str(error))[1:-1].encode()[:120]
            await link.close(code=WSCloseCode.POLICY_VIOLATION, message=reason)
        except LogError as error:
            logger.error("%s", error)  # unanswered, the aircraft will send these again
            await link.close(code=WSCloseCode.TRY_AGAIN_LATER, message=b"the ground's log failed")
        except (asyncio.TimeoutError, ConnectionError):
            logger.info("lost the link from %s", request.remote)
        finally:
            reception.close()
        return link


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _is_from_another_site(request: web.Request) -> bool:
    """Browsers set both these headers themselves. A relay sends neither."""
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        return True
    origin = request.headers.get("Origin")
    return origin is not None and origin.partition("://")[2] != request.host


def _url(text: str) -> URL:
    try:
        return URL(text)
    except ValueError:
        return URL()


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise web.HTTPBadRequest(text="expected a whole number")
    return int(text)
