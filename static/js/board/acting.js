// A rule's picture as a little play: a hand taps the cards, they are laid, and the owl feels what they do.

import { pointAt } from "../pointer.js";
import { flyIn, pause, pounce } from "./motion.js";
import { tell } from "./voice.js";

let latest;

/** Closing the dialog, or starting again, stops the play at its next beat. */
export async function actOut(dialog) {
  const play = (latest = beats(dialog));
  for (const beat of play) {
    await beat;
    if (!dialog.open || play !== latest) return;
  }
}

function* beats(dialog) {
  const pieces = [...dialog.querySelector(".shows").children];
  const cards = [...dialog.querySelectorAll("[data-becomes]")];
  const cardFor = (place) => cards.find((card) => Number(card.dataset.becomes) === place);
  const owl = pieces.find((piece) => piece.matches(".face"));
  const feel = (mood) => owl?.firstElementChild.setAttribute("href", owl.firstElementChild.getAttribute("href").replace(/#.*/, `#owl${mood}`));
  pointAt(null);
  feel("");
  for (const card of cards) card.classList.remove("offstage");
  // The owl is there from the start, and so is a first card that nobody lays: the top sheep.
  for (const [place, piece] of pieces.entries()) piece.classList.toggle("offstage", place ? piece !== owl : Boolean(cardFor(0)));
  yield pause(600);
  for (const [place, piece] of pieces.entries()) {
    if (!piece.matches(".offstage")) continue;
    const card = cardFor(place);
    if (card) {
      pointAt(card);
      yield pause(900);
      pointAt(null);
      card.classList.add("offstage");
    }
    piece.classList.remove("offstage");
    tell(card ? "card" : "tick");
    yield Promise.all([flyIn(piece, card, { ms: 500 }), pause(card ? 600 : 350)]);
  }
  if (!owl) return;
  const leap = pounce(pieces[0], owl, { ms: 1400 });
  yield pause(500);
  feel(`-${dialog.dataset.felt}`);
  tell(pieces[0].matches(".wolf") ? "wolf" : "flip");
  yield leap;
}
