// Starts the page. A personal link opens a seat, at which he plays; the campaign's own link only shows the game.

import { paint, showState, showTab } from "./table-board.js";
import { follow } from "./table-live.js";

if (/\/seat\/[^/]+\/$/.test(location.pathname)) {
  await import("./table-seat.js");
} else {
  showTab();
  follow(paint, showState);
}
