"""Euchre's house rules as the table form offers them."""

from engine.options import STICK_THE_DEALER, Conflict, Field, Preset, switch

FIELDS = (
    STICK_THE_DEALER,
    switch("canadian_loner", "Canadian loner", "The dealer's partner must go alone to order up the turned card."),
    switch(
        "defend_alone",
        "Defend alone",
        "Against a loner, either defender may play alone too, and scores 4 for a euchre.",
    ),
    switch(
        "partners_best",
        "Partner's best",
        "A maker who goes alone puts a card away, and their partner gives them one in its place.",
    ),
    Field(
        "lead_against_loner",
        "Lead against a loner",
        "Who plays the first card when the maker goes alone. A seat that is sitting out is skipped.",
        {"dealers_left": "The dealer's left", "loners_left": "The loner's left"},
        {"loners_left": "Loner's left leads"},
        {"loners_left": "When the maker goes alone, the player on the maker's left plays the first card."},
    ),
    switch(
        "farmers_hand",
        "Farmer's hand",
        "Before the bidding, one player may show three nines and tens and swap them for three cards from the kitty.",
    ),
    switch(
        "ace_no_face",
        "Ace, no face",
        "Before the bidding, a player with just one ace and no face card may show the hand and have a new deal.",
    ),
    switch("trump_to_call", "Trump to call", "To make a suit trump, you must hold a card printed with that suit."),
    switch("no_trump", "No-trump", "In the second round of bidding a player may call no-trump: no bowers, aces high."),
    switch(
        "joker",
        "Joker (Benny)",
        "The joker is the top trump. If it is turned up, the dealer names trump before seeing any cards.",
    ),
    Field(
        "pack",
        "Deck",
        "Hands stay at five cards, so a bigger deck leaves more unseen.",
        {24: "24 cards, from the nines", 28: "28 cards, from the eights", 32: "32 cards, from the sevens"},
        {28: "28 cards", 32: "32 cards"},
        {28: "The eights are in the deck.", 32: "The eights and sevens are in the deck."},
    ),
)

CONFLICTS = (
    Conflict(
        {"joker": True, "no_trump": True},
        "The joker and no-trump cannot be played together, because the joker is always the top trump.",
    ),
)

PRESETS = (
    Preset("Standard"),
    Preset("Quick", {"target": 5}),
    Preset("Canadian", {"canadian_loner": True}),
    Preset(
        "British with the Benny",
        {
            "joker": True,
            "target": 11,
            "stick_the_dealer": False,
            "canadian_loner": True,
            "defend_alone": True,
            "lead_against_loner": "loners_left",
        },
    ),
)
