"""A TV, or a tablet in the middle of a real table."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import TOP_HEARTS, Stage, layout_of
from tests.browser.staging import LONG_NAMES, begin, gather, play_to, play_to_the_end
from tests.browser.turns import every_turn
from tests.engine.positions import after, dealt
from tests.support.guest import Guest

TV, TABLET, TABLET_UPRIGHT = (1920, 1080), (1024, 768), (768, 1024)
SMALLEST_TEXT = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), sizes = [];
  while (texts.nextNode()) {
    const { data, parentElement: around } = texts.currentNode;
    const pixels = parseFloat(getComputedStyle(around).fontSize);
    if (data.trim() && !around.closest("[class*=unseen]")) sizes.push([pixels, data]);
  }
  return sizes.sort((one, other) => one[0] - other[0])[0];
}"""


def faults_across_a_room(phone):
    """No text is under a 48th of the screen's short side, and there is nothing to tap or to scroll."""
    faults = layout_of(phone)["faults"]
    pixels, words = phone.page.evaluate(SMALLEST_TEXT)
    if pixels < min(phone.page.viewport_size.values()) / 48:
        faults.append(f"{pixels} px: {words}")
    return faults + phone.page.locator("main button").all_inner_texts()


def faults_at_each_size(phone):
    faults = []
    for size in TABLET_UPRIGHT, TV, TABLET:
        phone.resize(size)
        faults += [f"{size}: {fault}" for fault in faults_across_a_room(phone)]
    return faults


def test_the_big_screen_invites_while_seats_are_free_gets_no_hand_and_is_not_its_owners_presence(server, new_phone):
    guests = gather(server, LONG_NAMES, count=3, options={"target": 5})
    ann, bo, _ = guests
    screen, heard = new_phone(size=TABLET), []
    screen.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    screen.become(ann, "/screen").sees("Scan to join")
    code = screen.page.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    assert code.bounding_box()["width"] > TABLET[1] / 4
    assert not faults_at_each_size(screen)

    guests.append(Guest(server).open(ann.code))
    guests[3].do("sit", name=LONG_NAMES[3], seat=3)
    expect(screen.part("invite")).to_have_count(0)
    begin(guests)
    play_to(guests, lambda view: len(view["trick"]) == 2)
    screen.shows([card for _, card in ann.view["trick"]], within="main")
    secret = {card for guest in guests for card in guest.view["hand"]} - {ann.view["upcard"]}
    assert not [card for card in secret if f'"{card}"' in "".join(heard)]

    ann.hang_up()
    bo.until(lambda table: table["seats"][0]["away_for"] is not None)
    expect(screen.plate(0)).to_contain_text("Away")

    ann.open(ann.code)
    play_to_the_end(guests)
    expect(screen.part("story")).to_contain_text("Won in")
    assert not faults_at_each_size(screen)


@pytest.fixture(scope="module")
def stage(chromium, server):
    stage = Stage(chromium, server, LONG_NAMES, "/screen")
    yield stage
    stage.close()


@pytest.mark.parametrize("size", [TABLET, TABLET_UPRIGHT], ids=str)
def test_a_game_is_legible_across_a_room_beside_the_invite_to_a_bots_seat(stage, size):
    stage.resize(size)
    faults = []
    for name, turn in every_turn(stage, watched=True).items():
        if name.endswith(("play", "house rules: name", "euchre: order")):
            stage.hand_over(turn | {"seats": [*turn["seats"][:-1], turn["seats"][-1] | {"bot": "easy"}]})
            faults += [f"{name}: {fault}" for fault in faults_across_a_room(stage.phone)]
    stage.phone.sees("Scan to take a bot’s seat")
    for game, scores, options in ("euchre", (7, 5, 7, 5), {}), ("deer-park", (5, 45, 45, 20, 20, 20), {"seats": 6}):
        state = after(dealt(game, [TOP_HEARTS], scores=scores, **options), "trump H, discard 9H")
        seats = [seat | {"bot": "easy"} for seat in stage.real["seats"][: len(scores)]]
        stage.show(state, None, seats=seats)
        stage.play("claim", haste=40, hold_at="summary")
        stage.page.locator("[data-part=summary], [data-part=result]").wait_for()
        faults += [f"the end of {game}: {fault}" for fault in faults_across_a_room(stage.phone)]
    assert not faults, "\n".join(faults)
