"""A player who sits at Sheepless Nights inside the page, and so plays at the same time as the others."""

from playwright.sync_api import TimeoutError as PlaywrightTimeout

# It does whatever the board asks, and notes each answer in sessionStorage, which a reload keeps. It
# works each sum out from the screen, and its first answer to every third question is wrong.
PLAY = """(actions) => { window.resting = false; window.playing = (async () => {
  const find = (selector) => document.querySelector(`#board ${selector}`);
  const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)];
  const did = JSON.parse(sessionStorage.did ?? '{"answers": [], "questions": 0}');
  const note = (sum, given) => {
    did.answers.push([document.getElementById("board").dataset.place, sum, given]);
    sessionStorage.did = JSON.stringify(did);
  };
  const SKIP = {key: "Escape", bubbles: true};
  const SIGNS = {plus: "+", minus: "−", times: "×", divide: "÷"};
  const holds = (a, sign, b, c) => c === {"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign];

  function answer() {
    const [a, b, c] = all(".asking .sum > :not(.sign)").map((term) => term.querySelector("b").textContent);
    const sign = SIGNS[/#i-(\\w+)/.exec(find(".asking .sum > .sign").innerHTML)[1]];
    const term = (text, n) => (text === "?" ? n : Number(text));
    const right = [...Array(1001).keys()].find((n) => holds(term(a, n), sign, term(b, n), term(c, n)));
    const slips = !did.slipped && did.questions++ % 3 === 0;
    const given = slips ? (right > 1 ? right - 1 : right + 1) : right;
    did.slipped = slips;
    note(`${a}${sign}${b}=${c}`, given);
    if (!find(".pad.typed")) return find(`[data-n="${given}"]`).click();
    for (const digit of String(given)) find(`[data-n="${digit}"]`).click();
    find(".pad [data-enter]").click();
  }

  function lay(...cards) {
    for (const card of cards) find(`.stack [data-card="${card}"]`).click();
    find("[data-lay]").click();
  }

  function takeTurn() {
    const top = Number(find(".building .given .card").dataset.card), rule = find(".building").dataset.rule;
    const copies = (stack) => Array(Number(stack.dataset.count)).fill(stack.firstElementChild.dataset.card);
    const hand = all(".hand .stack").flatMap(copies);
    const sheep = hand.map(Number).filter(Number.isInteger), times = find(".place.last-digit");
    const fits = ([b, c]) => (times ? (top * b) % 10 === c % 10 : c === top + b || c === Math.abs(top - b));
    const pairs = sheep.flatMap((b, i) => sheep.filter((_, j) => i !== j).map((c) => [b, c]));
    const [b, c] = (!rule && pairs.find(fits)) || [];
    // A product is not an answer yet: the table asks for the whole of it.
    if (b && !times) note(c === top + b ? `${top}+${b}=?` : `${Math.max(top, b)}−${Math.min(top, b)}=?`, c);
    if (b) lay(b, c);
    else if (rule !== "threat" && sheep.includes(top)) lay(top);
    else if (rule === "threat" && hand.includes("W")) lay("W");
    else find(".deck").click();
  }

  while (actions && !window.resting) {
    await new Promise((done) => setTimeout(done, 40));
    const board = document.getElementById("board");
    const onward = find("[data-do=look], [data-do=here], [data-do=proceed]");
    if (board.hasAttribute("aria-busy")) {
      if (!window.watching) find("*").dispatchEvent(new KeyboardEvent("keydown", SKIP));
    } else if (find("dialog")) find("dialog[open] form button")?.click();
    else if (board.dataset.phase === "game_over") return;
    else if (onward || find(".pad, .building")) {
      actions -= 1;
      onward ? onward.click() : find(".pad") ? answer() : takeTurn();
    }
  }
})() }"""
HAS_A_MOVE = "#board:not([aria-busy]) :is(.building, .pad, [data-do=proceed])"
GAME_OVER = "#board[data-phase=game_over]"


def set_off(pages, actions=10_000):
    for page in pages:
        page.evaluate(PLAY, actions)


def stop(pages):
    """Returns once each has its last action's reply."""
    for page in pages:
        page.evaluate("window.resting = true; window.playing")
        page.locator("#board:not([aria-busy])").wait_for()


def finish(pages):
    """Waits for the end of the game, for as long as the table keeps moving."""
    for page in pages:
        while not page.locator(GAME_OVER).count():
            version = page.get_attribute("#board", "data-version")
            try:
                page.locator(f'#board:not([data-version="{version}"]), {GAME_OVER}').wait_for(timeout=40_000)
            except PlaywrightTimeout:
                shown = [one.locator("#board").evaluate("board => ({...board.dataset})") for one in pages]
                raise AssertionError(f"The table is stuck: {shown}") from None


def answers(page, place):
    """Each sum that it answered at that seat, with the answer that it gave."""
    noted = page.evaluate("JSON.parse(sessionStorage.did ?? '{}').answers ?? []")
    return [(question, given) for seat, question, given in noted if int(seat) == place]
