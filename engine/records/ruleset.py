"""Between EGN's `ruleset` and our options."""

from engine.errors import BadOptions, quoted
from engine.games.euchre import Euchre
from engine.options import Options
from engine.records.document import RecordError, Ruleset, keyword
from engine.table_form import read_options

_SWITCHES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "go_under": "farmers_hand",
    "partners_best": "partners_best",
    "joker": "joker",
    "allow_no_trump": "no_trump",
}
_LEADS = {"LEFT_OF_DEALER": "dealers_left", "LEFT_OF_LONER": "loners_left"}
_PACKS = {9: 24, 8: 28, 7: 32}
_FIXED = ("num_players", "loner_march_score", "loner_euchred_score", "fast_break", "four_trick_tokens")


def options_of(ruleset: Ruleset) -> Options:
    lead = keyword(ruleset.loner_lead)
    offered = {key: getattr(ruleset, key) == getattr(Ruleset(), key) for key in _FIXED}
    offered |= {"loner_lead": lead in _LEADS, "min_rank": ruleset.min_rank in _PACKS}
    for key, is_offered in offered.items():
        if not is_offered:
            raise RecordError(f"The record's ruleset is not offered here: {key} is {quoted(getattr(ruleset, key))}.")
    raw = {ours: getattr(ruleset, theirs) for theirs, ours in _SWITCHES.items()}
    raw |= {"lead_against_loner": _LEADS[lead], "pack": _PACKS[ruleset.min_rank]}
    raw["farmers_hand"] |= ruleset.farmers
    if ruleset.num_deals and not ruleset.winning_score:
        raw["hands"] = ruleset.num_deals
    elif ruleset.winning_score is not None:
        raw["target"] = ruleset.winning_score
    try:
        return read_options(Euchre.key, raw)
    except BadOptions as error:
        raise RecordError(f"The record's ruleset is not offered here. {error}") from None


def ruleset_of(options: Options) -> dict[str, object]:
    return {
        **{theirs: getattr(options, ours) for theirs, ours in _SWITCHES.items()},
        "loner_lead": next(theirs for theirs, ours in _LEADS.items() if ours == options.lead_against_loner),
        "min_rank": next(rank for rank, size in _PACKS.items() if size == options.pack),
        # The schema allows only one of these.
        **({"num_deals": options.hands} if options.hands else {"winning_score": options.target}),
    }
