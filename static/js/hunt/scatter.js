// Scatters the photos over a field of any shape. They start on a grid, then jostle without ever overlapping.

const FINGER = 44;
const GAP = 3;
const TILT = 0.38;
const JOSTLES = 120;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function randomFrom(text) {
  let state = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 7);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function roomiestGrid(count, width, height) {
  const grids = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { rows, cell: Math.min(width / columns, height / rows) };
  });
  return grids.reduce((best, grid) => (grid.cell > best.cell ? grid : best));
}

const spread = (angle) => Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle));

// Two squares are apart if a side of either one separates them.
function apart(a, b, size) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const needed = (size * (1 + spread(a.tilt - b.tilt))) / 2 + GAP;
  if (Math.max(Math.abs(x), Math.abs(y)) > needed * 1.5) return true;
  return [a.tilt, b.tilt].some((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return Math.max(Math.abs(x * cos + y * sin), Math.abs(y * cos - x * sin)) >= needed;
  });
}

// How far across a place belongs. Any run of places spreads evenly, so on every grid each lies near its own share.
const across = (place) => (place * GOLDEN) % 1;

// The same seed and field give the same spots, so a reload moves nothing. `order` is the reading order.
export function scatter(count, width, height, seed) {
  const random = randomFrom(seed);
  const { rows, cell } = roomiestGrid(count, width, height);
  const size = Math.floor(Math.max(cell * 0.76, Math.min(FINGER, cell * 0.86, cell - GAP)));
  const [homes, order] = [[], []];
  for (let row = 0; row < rows; row++) {
    const inRow = Math.round((count * (row + 1)) / rows) - homes.length;
    const first = homes.length;
    const places = Array.from({ length: inRow }, (_, index) => first + index).sort((a, b) => across(a) - across(b));
    places.forEach((place, column) => {
      homes[place] = { x: ((column + 0.5) * width) / inRow, y: ((row + 0.5) * height) / rows, tilt: 0 };
    });
    order.push(...places);
  }
  const spots = [...homes];
  const nudge = (most) => (random() * 2 - 1) * most;
  for (let turn = 0; turn < count * JOSTLES; turn++) {
    const index = turn % count;
    const { x, y, tilt } = spots[index];
    const moved = { x: x + nudge(cell / 10), y: y + nudge(cell / 10), tilt: tilt + nudge(TILT / 2) };
    const reach = (size * spread(moved.tilt)) / 2;
    const onGrass = Math.min(moved.x, moved.y, width - moved.x, height - moved.y) >= reach;
    const nearHome = Math.hypot(moved.x - homes[index].x, moved.y - homes[index].y) < cell * 0.4 && Math.abs(moved.tilt) < TILT;
    if (onGrass && nearHome && spots.every((other, at) => at === index || apart(moved, other, size))) {
      spots[index] = moved;
    }
  }
  return { size, spots, order };
}
