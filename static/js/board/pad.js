// A number being typed, which shows in the question's blank until it is confirmed.

export class Typing {
  digits = "";

  constructor(board) {
    this.pad = board.querySelector(".pad");
    this.blank = board.querySelector(".blank b");
    this.limit = Number(this.pad.dataset.limit);
    this.confirms = this.pad.matches(".typed");
  }

  /** Returns true when the number is whole: on a one-tap pad, no further digit could fit. A 0 may yet be 012. */
  type(digit) {
    const longer = String(Number(this.digits + digit));
    if (this.confirms) this.digits = longer.length <= String(this.limit).length ? longer : this.digits;
    else if (longer <= this.limit) this.digits = longer;
    else return false;
    this.draw();
    return !this.confirms && this.digits * 10 > this.limit;
  }

  erase() {
    this.digits = this.digits.slice(0, -1);
    this.draw();
  }

  draw() {
    this.blank.textContent = this.digits || "?";
    this.blank.parentElement.classList.toggle("long", this.digits.length > 2);
  }
}
