"""The eight lessons. `lessons.script` says how to read them."""

# A speech is easier to read, and to search for, on one line.
# ruff: noqa: E501

from lessons.script import Ask, Lesson, Say, SetHand

YOU, HANK, JUNE, DALE = range(4)
ALL_PASS = "pass, pass, pass, pass"

TRICKS = Lesson(
    "Playing a card",
    "Follow suit if you can. The highest card of the suit led takes the trick.",
    (
        SetHand(
            held=("AH 9H QD AC KS", "KH AD KC 9C JD", "TH 9D 9S TC QS", "QH TD TS QC JS"),
            upcard="KD",
            dealer=DALE,
            before=f"{ALL_PASS}, trump N",
            lines=(
                Say(
                    "Hi, I’m June, your *partner*. We’re a team against Hank and Dale. The cards below are your *hand*."
                ),
                Ask(
                    "There are four *suits*: ♥hearts, ♦diamonds, ♣clubs and ♠spades. You go first, or *lead*. Tap your diamond to play it.",
                    "QD",
                    {
                        "AH, 9H, AC, KS": "In a game you could lead that. For now, try your ♦diamond: it’s the red card with a Q."
                    },
                    then="AD, 9D, TD",
                ),
                Say(
                    "One card from each of us makes a *trick*. The highest card wins it: Hank’s, with the star. So he leads next."
                ),
                Say("From low to high, it’s 9, 10, jack, queen, king and ace.", "9D TD JD QD KD AD", then="KH, TH, QH"),
                Ask(
                    "Hank led a ♥heart, so you must play one too. That’s *following suit*. Play the heart that beats his king.",
                    "AH",
                    {"9H": "That’s a heart, but it’s the lowest one. Your ace, the A, beats Hank’s king. Try that."},
                ),
                Say("Your ace takes the trick! A small face-down card counts each trick won, like the one by Hank."),
            ),
        ),
        SetHand(
            held=("AC KC AD AH 9H", "KS KH 9C JD QD", "9S TH 9D TC QS", "TS QH TD QC JS"),
            upcard="KD",
            dealer=YOU,
            before=f"{ALL_PASS}, trump N, KS, 9S, TS",
            lines=(
                Ask(
                    "New cards. Hank led a ♠spade, and you have none. Any card will do, but it can’t win, so give up your lowest.",
                    "9H",
                    {
                        "AC, KC, AD, AH": "Only a spade can win this trick, however high your card. Keep that for later, and play your 9."
                    },
                ),
                Say("That’s it. Follow suit when you can. When you can’t, hang on to your good cards."),
            ),
        ),
    ),
)

TRUMP = Lesson(
    "When a 9 beats an ace",
    "Any trump beats any other card, but you must still follow suit.",
    (
        SetHand(
            # No jack is dealt, as the bowers come later.
            held=("9S KS AD QD 9C", "AH TS KC QH TH", "9H 9D TC QS KD", "KH TD AC QC AS"),
            upcard="JD",
            dealer=YOU,
            before=f"{ALL_PASS}, trump S",
            lines=(
                Say(
                    "In a real game, one suit is picked to beat all the others. That suit is *trump*. This time it’s ♠spades.",
                    then="AH, 9H, KH",
                ),
                Ask(
                    "Hank led the ace of hearts, and you have no hearts. Win the trick with the smallest card that can.",
                    "9S",
                    {
                        "KS": "That would win, but even your smallest trump beats his ace. Save the king and try the 9.",
                        "AD, QD, 9C": "That isn’t a heart or a trump, so it can’t win. Spades are trump: try a small one.",
                    },
                ),
                Say("Your little 9 beat an ace! You trumped it. If two trumps are played, the higher one wins."),
                Ask(
                    "Your lead. An ace usually wins, so try yours.",
                    "AD",
                    {"KS, QD, 9C": "A higher card of that suit is still out there. Try your ace of diamonds."},
                    then="TS, 9D, TD",
                ),
                Say("Ouch! Hank had no diamonds, so he trumped your ace. It works both ways.", then="KC, TC, AC"),
                Ask("Hank led a ♣club. You still have a trump, but may you use it? Play what the rules allow.", "9C"),
                Say("Right: you had a club, so you had to play it. You may trump only when you can’t follow suit."),
            ),
        ),
    ),
)

BOWERS = Lesson(
    "Two special jacks",
    "The jack of trump is the best card, and the other jack of its color is next.",
    (
        SetHand(
            held=("JH JD 9D AC 9S", "AH KH QC TS KD", "9H AD TC QS KS", "TH QH 9C TD AS"),
            upcard="KC",
            dealer=YOU,
            before=f"{ALL_PASS}, trump H",
            lines=(
                Say(
                    "Here’s the twist. The jack of trump is the best card of all: the *right bower*. It rhymes with flower."
                ),
                Say(
                    "Next best is the other jack of that color, the *left bower*.",
                    "JH JD AH KH QH TH 9H",
                    then="AH, 9H, TH",
                ),
                Ask(
                    "Hank led the ace of trump. Two of your cards can beat it. Use the lower of the two.",
                    "JD",
                    {"JH": "That would win, but it’s the very best card. Save it: your left bower beats his ace too."},
                ),
                Say("Yes! That jack shows a diamond, but while hearts are trump it counts as a heart in every way."),
            ),
        ),
        SetHand(
            held=("JS 9S AH JD TD", "AS JC AC KC 9H", "TS QC KH 9D QD", "KS 9C TH AD KD"),
            upcard="QH",
            dealer=YOU,
            before=f"{ALL_PASS}, trump C, AS, TS, KS",
            lines=(
                Ask(
                    "New cards, and now clubs are trump. Hank led a spade. Follow suit, and look twice at your jacks.",
                    "9S",
                ),
                Say("Well spotted. Your black jack is the left bower, so it’s a club. Your red one is just a jack."),
                Say(
                    "In any game, the *Trump order* button shows the trumps, best first. Try it, up there!",
                    offers_help=True,
                ),
            ),
        ),
    ),
)

ORDERING_UP = Lesson(
    "A card on offer",
    "Order up the turned card if its suit gives you three trumps. Otherwise pass.",
    (
        SetHand(
            held=("9S TH QH KD 9C", "AS KS 9H TD QC", "TS AH 9D AC KC", "JS JC KH QD TC"),
            upcard="QS",
            dealer=DALE,
            lines=(
                Say(
                    "Who picks trump? We do. The *dealer* gives out five cards each and turns one up. Its suit is on offer."
                ),
                Say(
                    "In turn, we each *pass*, or tell the dealer to pick it up, which makes its suit trump. That’s *bidding*."
                ),
                Ask(
                    "The team that picks trump must win three tricks of five, so you want three trumps. Count your ♠spades, and choose.",
                    "pass",
                    {
                        "trump S": "You have just one spade, and it’s the lowest. We’d hardly win three tricks. Try Pass."
                    },
                ),
            ),
        ),
        SetHand(
            held=("JD AH KH AS 9C", "9H KS QC TD AD", "QH 9S AC 9D TS", "JS KC TC QD KD"),
            upcard="TH",
            dealer=JUNE,
            lines=(
                Say(
                    "Good pass. New cards! Telling the dealer to pick it up is *ordering up*, or *calling* trump.",
                    then="pass",
                ),
                Ask(
                    "Hearts are on offer. How many trumps would you have? Don’t forget the left bower.",
                    "trump H",
                    {"pass": "Count again: your jack of diamonds would be a heart too. That’s three good trumps!"},
                ),
                Say(
                    "You ordered it up, so hearts are trump. Now I have six cards, so I *discard* one: I put it away, face down."
                ),
            ),
        ),
        SetHand(
            held=("9C AH AS KS 9D", "TH QH TS KD QD", "JC AC KC AD 9H", "TC KH 9S QS TD"),
            upcard="QC",
            dealer=YOU,
            before="pass, trump C",
            lines=(
                Ask(
                    "Now you’re the dealer, and I’ve ordered up clubs. Discard your weakest card: a low one that isn’t trump.",
                    "discard 9D",
                    {
                        "discard 9C, discard QC": "That’s a trump, and even a small one can win a trick. Look for a low red card.",
                        "discard AH, discard AS, discard KS": "That one is high enough to win a trick. Look for a 9 that isn’t trump.",
                    },
                ),
                Say("Perfect. You kept your trumps and your *off aces*: aces that aren’t trump. They often win."),
            ),
        ),
    ),
)

NAMING = Lesson(
    "A second chance",
    "If everyone passes, you may name another suit. The dealer must.",
    (
        SetHand(
            held=("JC AS QS 9C AD", "9H TS KC QD TD", "TH KS AC 9D JD", "QH 9S QC TC KD"),
            upcard="KH",
            dealer=DALE,
            lines=(
                Ask(
                    "You know this part. Hearts are on offer. What do you say?",
                    "pass",
                    {"trump H": "You don’t have a single heart, so you’d have no trumps at all. Try Pass."},
                    then="pass, pass, pass",
                ),
                Say(
                    "We all passed, so Dale *turned down* the card. We go around again, and now you may *name* any other suit."
                ),
                Ask(
                    "Which suit would give you three trumps? Remember what a jack can do.",
                    "trump S",
                    {
                        "trump C": "Clubs would give you two: the jack and the 9. Try the other black suit, and count that jack.",
                        "trump D": "Diamonds would give you only the ace. Look at your black cards.",
                        "pass": "You may pass, but you can do better. With spades, your jack of clubs is a trump too.",
                    },
                ),
                Say("Spades it is: your ace, your queen and the left bower. Nobody picks up a card this time."),
                Say("The player on the dealer’s left leads first. Here that’s you. Turns always go clockwise."),
            ),
        ),
        SetHand(
            held=("KD QD 9C TS 9H", "TH 9S QC TD KS", "QH AS KC 9D TC", "KH QS AC JS AD"),
            upcard="AH",
            dealer=YOU,
            before=f"{ALL_PASS}, pass, pass, pass",
            lines=(
                Ask(
                    "New cards. You dealt, and we all passed twice, so you’re *stuck*: the dealer must name trump. Pick your best suit.",
                    "trump D",
                    {"trump C, trump S": "You have only one small card of that suit. Which suit do you have two of?"},
                ),
                Say("The best of a bad bunch. It happens to everyone, and that’s what a partner is for."),
            ),
        ),
    ),
)

PARTNERS = Lesson(
    "Working as a team",
    "Play low when your partner is winning. Lead trump when your partner called it.",
    (
        SetHand(
            held=("QS AC TC 9D KD", "KH JS AS QC TD", "AH 9C 9S QD TH", "9H KC TS QH JD"),
            upcard="AD",
            dealer=YOU,
            before=f"{ALL_PASS}, trump S, KH, AH, 9H",
            lines=(
                Ask(
                    "Your tricks and mine count together. See the star? My ace is winning. You have no hearts. What’s best?",
                    "9D",
                    {
                        "QS": "That would take a trick that’s already ours! Save your trump, and give up your lowest card.",
                        "AC, KD": "That card could win a trick later. This one is ours already, so give up your lowest.",
                        "TC": "Close! You have an even lower card that isn’t trump.",
                    },
                ),
                Say(
                    "Thank you! When your partner has the trick won, play low and save your good cards.", then="9C, KC"
                ),
                Ask(
                    "This time Dale’s king is beating my 9. Now I need you!",
                    "AC",
                    {"TC": "That leaves Dale’s king winning. You have a club that beats it."},
                    then="QC",
                ),
                Say("Two tricks for us. Before you play, always look at who is winning."),
            ),
        ),
        SetHand(
            held=("TD KC 9C QS 9H", "QD AS TS TC KH", "JD JH AD AC 9S", "KD KS QC TH QH"),
            upcard="9D",
            dealer=DALE,
            before="pass, pass, trump D, discard TH",
            lines=(
                Ask(
                    "New cards. I called diamonds, so I have good ones. Help me: lead a trump, and they’ll have to play theirs.",
                    "TD",
                    {"KC, 9C, QS, 9H": "That lets them keep their trumps. Diamonds are trump, so lead your diamond."},
                    then="QD, JH, 9D",
                ),
                Say(
                    "My left bower wins, and two of their trumps are gone. That’s *drawing trump*: our other cards are safer now."
                ),
            ),
        ),
    ),
)

ALONE = Lesson(
    "All by yourself",
    "With a very strong hand, go alone. All five tricks score 4 points.",
    (
        SetHand(
            held=("JS JC AS KS AH", "TS 9H KH AC QD", "TH 9C TD QC JD", "QS QH KC AD 9D"),
            upcard="9S",
            dealer=DALE,
            lines=(
                Say(
                    "What a hand! With cards like these you can *go alone*. I *sit out*, and you take on Hank and Dale yourself."
                ),
                Ask(
                    "Win all five tricks alone and we score double. Check the Go alone box, then tell Dale to pick it up.",
                    "trump S alone",
                    {
                        "trump S": "We’d win, but you don’t need my help. Check the Go alone box first, then tell Dale to pick it up.",
                        "pass": "You have the four best spades, counting the left bower! Check Go alone, then tell Dale to pick it up.",
                    },
                    then="discard 9D",
                ),
                Ask(
                    "Lead your very best trump first. It pulls out theirs, so they can’t trump your ace of hearts later.",
                    "JS",
                    {
                        "JC, AS, KS": "That would win too, but make it a habit to start at the top: the right bower.",
                        "AH": "Not yet: someone with no hearts could trump it. Lead the right bower first.",
                    },
                    then="TS, 9S",
                ),
                Ask(
                    "Two of their trumps are gone, but the queen is still out. Lead your best trump again.",
                    "JC",
                    {
                        "AS, KS": "That would win too, but you have a higher one. Which jack counts as a spade?",
                        "AH": "Not yet: the queen of spades could trump it. Lead your left bower.",
                    },
                    then="9H, QS",
                ),
                Ask(
                    "Nothing can beat your last three cards. To save time, you can *claim* them: they’re played for you.",
                    "claim",
                    {"AS, KS, AH": "That wins too. This once, try the Claim the rest button."},
                ),
                Say("All five, all by yourself! That’s a *loner*. Save going alone for cards that need no help."),
            ),
        ),
    ),
)

SCORING = Lesson(
    "Keeping score",
    "Three tricks score 1, and all five 2. A euchre gives the other team 2. First to 10 wins.",
    (
        SetHand(
            held=("JH AH QH 9C TD", "AC AD KS QC TH", "KC 9D 9S TS QD", "TC KD AS JS QS"),
            upcard="9H",
            dealer=DALE,
            before="trump H, discard JS, JH, TH, 9S, 9H, 9C, AC, KC, TC, AD, 9D, KD, TD, QC, TS, QS, QH",
            scores=(5, 7),
            lines=(
                Say(
                    "The score is at the top, and 10 points wins. One team scores after each deal’s five tricks, also called a hand."
                ),
                Ask(
                    "You called hearts, so we’re the *makers*, who need three tricks. Each team has two. Play your last card!",
                    "AH",
                    then="KS, QD, AS",
                ),
                Say("We got our three. That moves us from 5 points to 6."),
            ),
        ),
        SetHand(
            held=("KS AD KH 9C QC", "QS QH KC AC KD", "JS JC AS AH 9D", "TS 9H TH TC QD"),
            upcard="9S",
            dealer=HANK,
            before="trump S, discard KC, JS, TS, KS, 9S, JC, 9H, 9C, QS, AS, TC, QC, AC, AH, TH, KH, QH, 9D, QD",
            scores=(6, 7),
            lines=(
                Ask(
                    "I called spades, and took four tricks. Winning all five is a *march*, worth 2 points. Finish it!",
                    "AD",
                    then="KD",
                ),
                Say("That makes 8. Going alone, a march is worth 4 points."),
            ),
        ),
        SetHand(
            held=("KC AC AS 9D QD", "JC QC TC KD TS", "JS AD 9S TH QH", "9C TD QS KH JD"),
            upcard="9H",
            dealer=YOU,
            before=f"{ALL_PASS}, trump C, JC, JS, 9C, KC, KD, AD, TD, 9D, 9S, QS, AS, TS, QD, TC, TH, JD, QC, QH, KH",
            scores=(8, 7),
            lines=(
                Ask(
                    "Hank called clubs. Keep his team from three tricks and they’re *euchred* (say YOO-kerd): 2 points to us!",
                    "AC",
                ),
                Say(
                    "That’s 10 points. We win! You’re ready for a real game. When you play with me, tap Hint for advice."
                ),
            ),
        ),
    ),
)

COURSE = (TRICKS, TRUMP, BOWERS, ORDERING_UP, NAMING, PARTNERS, ALONE, SCORING)
