"""Positions for the bots' tests: set up card by card, or reached by seeded play."""

from itertools import chain
from random import Random

from msgspec.structs import replace

from bots.hand_strength import without
from engine.cards import UNKNOWN
from engine.errors import BadOptions
from engine.games import GAMES
from engine.games.call_queen import CALLING_ORDER
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from engine.table_form import read_options
from engine.view import View
from engine.visibility import view_of

PUBLISHED_FIELDS = View.__struct_fields__[: View.__struct_fields__.index("redeals") + 1]
GAMES_WITH_BOTS = [key for key, game in GAMES.items() if game.has_bots]
EIGHTS = "eights"  # the engine's test game: a doubled pack, no turned card, its own ranking, and bids for tricks


def staged(hand, *, seat=0, upcard=None, actions="", game="euchre", dealer=3, scores=None, **options):
    """The view of `seat`, holding `hand`, after `actions`. The others hold whatever they need to."""
    state = new_game(game, read_options(game, options))
    state = replace(state, scores=scores or state.scores)
    steps = [step.split(" ", 1) for step in actions.split(", ") if step]
    hands = [[] for _ in range(state.options.seats)]
    for who, action in steps:
        if action.startswith("discard") and int(who) != seat and action[-2:] != upcard:
            hands[int(who)].append(action[-2:])
    hands[seat] = hand.split()
    rest = without(pack(state), upcard, *chain(*hands))
    Random(0).shuffle(rest)
    for each in hands:
        each.extend(rest.pop() for _ in range(GAMES[game].hand_size(state.options) - len(each)))
    state = apply(state, deal(state, [*chain(*hands), *filter(None, [upcard]), *rest], dealer))
    for who, action in steps:
        assert state.turn == int(who)
        if int(who) != seat and action.startswith(("play", "call")):
            state = _able_to(state, action)
        state = apply(state, decide(state, action))
    assert state.turn == seat
    return bare(view_of(state, seat))


def _able_to(state, action):
    """The rest of the player's cards are of no account, and must not stand in the way of this action."""
    card, hands = action[-2:], list(state.hands)
    held = [card] if action.startswith("play") else [rank + card[1] for rank in CALLING_ORDER.split(card[0])[0]]
    hands[state.turn] = (*held, *[UNKNOWN] * (len(hands[state.turn]) - len(held)))
    return replace(state, hands=tuple(hands))


def bare(view):
    """The view with only the fields that a bot may rely on."""
    return View(**{field: getattr(view, field) for field in PUBLISHED_FIELDS})


def random_options(game, random):
    while True:
        raw = {field.key: random.choice(list(field.choices)) for field in GAMES[game].fields if random.random() < 0.7}
        try:
            return read_options(game, raw)
        except BadOptions:
            continue


def dealt(game, options, random, scores=None):
    state = new_game(game, options)
    state = replace(state, scores=scores or state.scores)
    return apply(state, deal(state, random.sample(pack(state), len(pack(state))), random.randrange(options.seats)))


def fewer(game, hands):
    """As many hands of this game as take about as long as so many of five cards."""
    return max(1, round(hands * (5 / GAMES[game].hand_size(GAMES[game].defaults)) ** 3))


def random_turns(game, hands, seed):
    """Every turn of some hands of wild play, under random options and at random scores."""
    random = Random(seed)
    for _ in range(hands):
        options = random_options(game, random)
        by_side = {side: _unfinished_score(GAMES[game], options, random) for side in GAMES[game].sides(options)}
        scores = tuple(score for _, score in sorted((seat, by_side[side]) for side in by_side for seat in side))
        state = dealt(game, options, random, scores)
        while state.turn is not None:
            yield state
            actions = legal(state)
            action = "pass" if "pass" in actions and random.random() < 0.7 else random.choice(actions)
            state = apply(state, decide(state, action))


def _unfinished_score(game, options, random):
    return random.choice([score for score in range(50) if game.standing(options, score) < 0])
