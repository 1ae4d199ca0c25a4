"""The owner's routes for records: past games, and what the player opens from their disk."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass

import msgspec
import trio
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.history.past_games import PastGame, records_beside
from p2pfish.app.records.audits import Batch, complete_own_games
from p2pfish.app.records.uploads import Upload, UploadAudit
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import audit_together
from p2pfish.problem import Problem
from p2pfish.ui.web.contract.replay import replay_json
from p2pfish.ui.web.contract.rulings import AuditJson, RulingsJson
from p2pfish.ui.web.owner.page import OwnerPage
from p2pfish.wire.evening import Style
from p2pfish.words.phrase import say
from p2pfish.words.voice import current_voice

_POLL_SECONDS = 0.5
_OPENED_KEPT = 4  # each in a tab of its own


@dataclass(frozen=True)
class _Opened:
    serial: int  # random, so that a tab is never shown what another has opened, even after a restart
    audit: UploadAudit
    rulings: RulingsJson


class RecordRoutes:
    def __init__(self, page: OwnerPage, check: Callable[[Request], None], nursery: trio.Nursery) -> None:
        """`check` refuses a request without the token."""
        self._page, self._home, self._check, self._nursery = page, page.home, check, nursery
        self._opened: dict[str, _Opened] = {}
        self._replayed: tuple[object, bytes] | None = None  # what the last replay came from, and it

    def routes(self) -> list[Route]:
        return [
            Route("/{token}/opened", self._upload, methods=["POST"]),
            Route("/{token}/opened/{serial}", self._rulings),
            Route("/{token}/records/opened-{serial}-{number}/replay", self._opened_replay),
            Route("/{token}/records/opened-{serial}/replay", self._opened_replay),  # the only record
            Route("/{token}/records/{key}", self._download),
            Route("/{token}/records/{key}/replay", self._past_replay),
        ]

    def _known(self) -> Acquaintances:
        return Acquaintances(game.summary for game in self._home.past_games())

    async def _upload(self, request: Request) -> Response:
        self._check(request)
        upload, announced = Upload(), request.headers.get("content-length", "")
        try:
            upload.check_size(int(announced[:20]) if announced.isdecimal() else 0)
            async for piece in request.stream():
                upload.receive(piece)
            collection = await trio.to_thread.run_sync(upload.collection, abandon_on_cancel=True)
        except ClientDisconnect:
            raise HTTPException(400, say("fault.cut-short")) from None
        except Problem as problem:
            return JSONResponse({"error": str(problem.for_page)})
        if not collection.files:
            faults = " ".join(map(str, collection.faults[:3]))
            return JSONResponse({"error": faults or say("fault.no-records", form="anywhere", path="")})
        if len(self._opened) == _OPENED_KEPT:
            self._opened.pop(next(iter(self._opened))).audit.cancel()
        serial = secrets.randbits(48)
        opened = _Opened(serial, UploadAudit(collection), RulingsJson([], [], []))
        self._opened[str(serial)] = opened
        known, games = self._known(), self._home.past_games()

        def note(batch: Batch) -> None:
            opened.rulings.add(batch, known.other_keys(batch.reports[0].ruling) if batch.reports else [])
            if news := complete_own_games(batch, games):
                trio.from_thread.run_sync(self._home.note_completed, news)

        self._nursery.start_soon(opened.audit.run, note)
        return JSONResponse({"serial": serial})

    def _still_open(self, request: Request) -> _Opened:
        self._check(request)
        if not (opened := self._opened.get(request.path_params["serial"])):
            raise HTTPException(404, say("fault.records-closed"))
        return opened

    async def _rulings(self, request: Request) -> Response:
        """The page asks again until they are ready."""
        with trio.move_on_after(_POLL_SECONDS):
            await self._still_open(request).audit.has_ended.wait()
        opened = self._still_open(request)
        audit = opened.audit
        faults = list(map(str, audit.collection.faults))
        rulings = msgspec.structs.replace(opened.rulings, faults=faults) if audit.has_ended.is_set() else None
        return Response(
            msgspec.json.encode(AuditJson(len(audit.collection.files), audit.percent, rulings)),
            media_type="application/json",
        )

    async def _opened_replay(self, request: Request) -> Response:
        await self._still_open(request).audit.has_ended.wait()
        opened, number = self._still_open(request), request.path_params.get("number", "0")

        def report() -> Report | Damaged:
            if not re.fullmatch("[0-9]{1,9}", number) or not (found := opened.audit.report(int(number))):
                raise HTTPException(404, say("fault.records-closed"))
            return found

        return await self._replay((opened.serial, number), report)

    def _past_game(self, request: Request) -> tuple[PastGame, bytes]:
        self._check(request)
        try:
            game = self._home.past_game(request.path_params["key"])
            return game, game.read_record()
        except Problem:
            raise HTTPException(404, say("fault.record-gone")) from None

    async def _download(self, request: Request) -> Response:
        game, record = self._past_game(request)
        name = f"{game.summary.game}-{game.summary.started:%Y-%m-%d-%H%M}"
        saved_as = f'attachment; filename="{re.sub("[^a-z0-9-]", "", name)}.p2pfish"'
        return Response(
            record, headers={"content-disposition": saved_as}, media_type="application/octet-stream"
        )

    async def _past_replay(self, request: Request) -> Response:
        game, record = self._past_game(request)
        records = [record, *records_beside(game, self._home.past_games())]
        ending = self._page.last_ending

        def report() -> Report | Damaged:
            return (
                ending.report if ending and records == [ending.record_bytes] else audit_together(records)[0]
            )

        return await self._replay(records, report, game.summary.style)

    async def _replay(
        self, source: object, find_report: Callable[[], Report | Damaged], style: Style = Style()
    ) -> Response:
        source = source, current_voice()

        def encoded() -> bytes:
            report = find_report()
            warnings = self._known().other_keys(report.ruling) if isinstance(report, Report) else []
            return msgspec.json.encode(replay_json(report, warnings, style))

        if self._replayed is None or self._replayed[0] != source:
            self._replayed = source, await trio.to_thread.run_sync(encoded, abandon_on_cancel=True)
        return Response(self._replayed[1], media_type="application/json")
