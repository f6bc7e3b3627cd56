// Shades a tournament's cross table, and shows the pairing that is clicked.
"use strict";

const { robots, meetings, replays } = dataOf(document.getElementById("pairing-data"));
const pairings = document.getElementById("pairings");
const pairing = document.getElementById("pairing");

for (const button of pairings.querySelectorAll("button")) {
  const lead = button.textContent - 50;
  button.style.background = `color-mix(in srgb, var(--${lead < 0 ? "start" : "best"}) ${Math.abs(lead)}%, transparent)`;
}

pairings.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) {
    return;
  }
  const cell = target.parentElement;
  const [above, below] = [cell.parentElement.sectionRowIndex, cell.cellIndex - 1].sort((a, b) => a - b);
  const meeting = meetings[below][above];
  const replay = replays[meeting.watch];
  pairings.querySelector("[aria-current]")?.removeAttribute("aria-current");
  target.ariaCurrent = true;
  pairing.hidden = false;
  pairing.querySelector("h2").textContent = `${robots[above]} against ${robots[below]}`;
  pairing.querySelector("#pairing-score").textContent = `${robots[above]} scores ${meeting.score}.`;
  pairing.querySelector(".command code").textContent = meeting.watch;
  pairing.querySelector("[data-copy]").textContent = "Copy";
  pairing.querySelector("#unrecorded").hidden = replay !== undefined;
  if (replay) {
    watch(replay);
  } else {
    pause();
    player.hidden = true;
  }
  pairing.scrollIntoView();
});
