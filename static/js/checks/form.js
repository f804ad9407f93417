import { enhanceGrid } from "../assignments/grid.js";

for (const grid of document.querySelectorAll(".fact-picker")) enhanceGrid(grid);
