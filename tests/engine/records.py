"""A small record to vary. Dale deals, Ann orders up hearts, and her side takes four tricks."""

import json

NAMES = ["Ann", "Hank", "June", "Dale"]
HANDS = ["Jh Jd Ah 9c As", "Th Tc 9s Ts 9d", "Qh Qc Js Td Jc", "Kh Ac Ks Qs Qd"]
TRICKS = ["Jh Th Qh 9h", "Jd 9d Td Kh", "As 9s Js Qs", "9c Tc Qc Ac", "Ks Ah Ts Jc"]


def deal(calls="Order", tricks=TRICKS, up="9h", hands=(), **bidding):
    return {
        "initialState": {"dealer": 3, "upCard": up, "playerCards": [hand.split() for hand in hands]},
        "phases": [
            {"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
            {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]},
        ],
    }


def record(*deals, score=(0, 0), players=NAMES, version="1.4", **ruleset):
    metadata = {"players": players, "initialScore": score, "ruleset": ruleset}
    tree = {"fileType": "Euchre Game Notation", "version": version, "metadata": metadata, "deals": deals or [deal()]}
    return json.dumps(tree, indent=1).encode()


def with_trick(number, cards):
    return [*TRICKS[: number - 1], cards, *TRICKS[number:]]
