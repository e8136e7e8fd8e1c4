"""A person's own results, for the file that they download."""

from datetime import UTC, datetime

from clubs.models import Place


def own_results(person: str, **_: object) -> dict[str, object]:
    places = Place.objects.filter(member__person=person).select_related("result__club").order_by("result")
    return {
        "club_results": [
            {
                "club": place.result.club.name,
                "played": datetime.fromtimestamp(place.result.played_at, UTC).isoformat(timespec="seconds"),
                "source": place.result.source,
                "score": place.score,
                "won": place.won,
                "loners": place.loners,
                "counted": not place.result.struck and not place.result.abandoned,
            }
            for place in places
        ]
    }
