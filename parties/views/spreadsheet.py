"""The results so far, as CSV."""

import csv
import unicodedata

import regex
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from parties.standings import earned, plain, standings
from parties.store.loading import find_party
from web.replies import GuestRequest

BYTE_ORDER_MARK = "\ufeff"  # without which Excel reads UTF-8 in the local code page
# What a spreadsheet would take for a formula, a number, a date or a truth value.
NOT_READ_AS_TEXT = regex.compile(
    r"(?i)[\s\p{Cf}]*(?:[=+\-@#−]|[(.\p{Sc}\s]*\d|(?:true|false)$"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[ ./-]*\d)"
)


@require_safe
def results(request: GuestRequest, typed: str) -> HttpResponse:
    party = find_party(request.caller, typed)
    names, by_round = {player.id: player.name for player in party.players}, earned(party)
    reply = HttpResponse(BYTE_ORDER_MARK, content_type="text/csv; charset=utf-8")
    file_name = f"{slugify(party.settings.name, allow_unicode=True) or 'euchre'}-results.csv"
    reply["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    total = "Matchpoints" if party.settings.duplicate else "Points"
    csv.writer(reply).writerow(["Name", "Rank", total, "Loners", *(f"Round {each.number}" for each in party.rounds)])
    # The name is first and quoted, so that it stays in one cell even where the separator is taken to be a semicolon.
    writer = csv.writer(reply, quoting=csv.QUOTE_NONNUMERIC)
    for line in standings(party):
        rounds = [_short(each[line.player]) if line.player in each else "" for each in by_round]
        writer.writerow([as_text(names[line.player]), line.rank, _short(line.points), line.loners, *rounds])
    return reply


def as_text(name: str) -> str:
    return f"'{name}" if NOT_READ_AS_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def _short(points: float) -> float:
    return plain(round(points, 2))
