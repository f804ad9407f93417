"""A player who races through the page, quickly and at the same time as the others."""

from playwright.sync_api import expect

# It notes what it did in sessionStorage, which a reload keeps. It guesses its answers, so many are wrong.
RACE = """(photos) => { window.racing = (async () => {
  const find = (selector) => document.querySelector(selector);
  const pick = (selector) => [...document.querySelectorAll(selector)].sort(() => Math.random() - 0.5)[0];
  const did = JSON.parse(sessionStorage.did ?? '{"answers": [], "kept": []}');
  const note = () => (sessionStorage.did = JSON.stringify(did));
  const goal = did.kept.length + photos;
  let answered = "";
  while (find(".finish").hidden) {
    await new Promise((done) => setTimeout(done, 40));
    // A keep that came after its photo had gone back is taken out of the basket again.
    did.kept = did.kept.slice(0, Number(find(".kept").dataset.count));
    note();
    if (find(".field").inert) continue;
    const [face, sum] = [find(".in-hand [role=img]"), find(".in-hand .undeveloped")];
    const asked = sum && sum.textContent + document.querySelectorAll(".answers :disabled").length;
    if (face && did.kept.length >= goal) return;
    if (face) {
      did.kept.push(face.getAttribute("aria-label"));
      find(".keep").click();
    } else if (sum && asked !== answered) {
      const answer = pick(".answers button:enabled");
      did.answers.push([sum.textContent.replace(/\\s/g, ""), Number(answer.textContent)]);
      answer.click();
    } else if (find(".in-hand .blank")) {
      pick(".field > button:not([hidden], [aria-disabled=true])")?.click();
    }
    answered = asked;
    note();
  }
})() }"""


def get_ready(pages):
    for page in pages:
        page.get_by_role("button", name="Start", exact=True).click()
    for page in pages:
        expect(page.locator(".field:not([inert])")).to_be_visible()


def set_off(pages, photos=60):
    """Each goes on until they have kept this many more, and then waits with the next one in hand."""
    for page in pages:
        page.evaluate(RACE, photos)


def wait_for(pages):
    for page in pages:
        page.evaluate("window.racing")


def did(page):
    """The sums with the answers that it tapped, and the photos that it kept."""
    noted = page.evaluate("JSON.parse(sessionStorage.did)")
    return list(map(tuple, noted["answers"])), noted["kept"]


def shown_scores(page):
    """Skips the shows, and gives each player's name and score."""
    page.locator(".skip:focus, .score:focus").wait_for(timeout=90_000)
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_be_visible()
    lines = page.locator(".scorers button").all()
    return [
        (one.locator("bdi").inner_text(), int(one.locator("b").text_content().split()[-1])) for one in lines
    ]
