// Plays the takes of a replay side by side. Replay.java describes the numbers of a turn.
"use strict";

const TANK_NUMBERS = 6;
const SHOT_NUMBERS = 4;
const TRAIL_TURNS = 60;
const RADAR_REACH = 1200;

const replay = dataOf(document.querySelector(".player"));
const canvases = document.querySelectorAll(".fields canvas");
const [play, scrub, turnLabel, round, speed] = ["play", "scrub", "turn", "round", "speed"].map((id) => document.getElementById(id));
const radians = (degrees) => (degrees * Math.PI) / 180;
// Until it is used the player shows a turn with some action, but it plays from the first.
let untouched = true;
let turn = Math.min(...replay.takes.map((take) => take.turns[0].length)) / 2;
let animation = null;

function tankAt(numbers, index) {
  const [x, y, body, gun, radar, energy] = numbers.slice(index * TANK_NUMBERS);
  return { x, y: replay.height - y, body, gun, radar, energy: energy / 10, alive: energy >= 0 };
}

function drawGround(pen) {
  pen.fillStyle = colour("field");
  pen.fillRect(0, 0, replay.width, replay.height);
  pen.fillStyle = colour("line");
  for (let at = 100; at < Math.max(replay.width, replay.height); at += 100) {
    pen.fillRect(at, 0, 1.5, replay.height);
    pen.fillRect(0, at, replay.width, 1.5);
  }
}

// The radar's arc is what it swept since the turn before.
function drawTraces(pen, past) {
  const tank = past.at(-1);
  const swept = (((past.at(-2) ?? tank).radar - tank.radar + 540) % 360) - 180;
  pen.globalAlpha = 0.14;
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.moveTo(tank.x, tank.y);
  pen.arc(tank.x, tank.y, RADAR_REACH, radians(tank.radar - 90), radians(tank.radar + swept - 90), swept < 0);
  pen.fill();
  pen.stroke();
  pen.globalAlpha = 0.4;
  pen.lineWidth = 3;
  pen.beginPath();
  past.forEach(({ x, y }) => pen.lineTo(x, y));
  pen.stroke();
  pen.globalAlpha = 1;
}

function drawTank(pen, tank, name, paint) {
  const part = (heading, fill, ...boxes) => {
    pen.save();
    pen.translate(tank.x, tank.y);
    pen.rotate(radians(heading));
    pen.fillStyle = fill;
    pen.beginPath();
    boxes.forEach((box) => pen.roundRect(...box));
    pen.fill();
    pen.restore();
  };
  pen.globalAlpha = tank.alive ? 1 : 0.25;
  part(tank.body, colour("muted"), [-18, -19, 8, 38, 3], [10, -19, 8, 38, 3]);
  part(tank.body, paint, [-13, -16, 26, 32, 4]);
  part(tank.gun, colour("text"), [-2.5, -30, 5, 30, 1], [-8, -8, 16, 16, 8]);
  part(tank.radar, colour("field"), [-6, -3, 12, 3, 1.5]);
  pen.globalAlpha = 1;
  if (!tank.alive) {
    return;
  }

  const label = `${name} ${tank.energy.toFixed(1)}`;
  const reach = pen.measureText(label).width / 2 + 6;
  const top = tank.y < 80 ? tank.y + 58 : tank.y - 42;
  pen.fillStyle = colour("text");
  pen.fillText(label, Math.max(reach, Math.min(replay.width - reach, tank.x)), top - 6);
  pen.fillStyle = paint + "44";
  pen.fillRect(tank.x - 25, top, 50, 5);
  pen.fillStyle = paint;
  pen.fillRect(tank.x - 25, top, Math.min(tank.energy, 100) / 2, 5);
}

function drawTake(take, canvas, own) {
  const turns = take.turns[round.selectedIndex];
  const now = Math.min(Math.floor(turn), turns.length - 1);
  const recent = turns.slice(Math.max(0, now - TRAIL_TURNS), now + 1);
  const paint = (index) => colour(index === 0 ? own : "enemy");
  const pen = canvas.getContext("2d");
  pen.setTransform(canvas.width / replay.width, 0, 0, canvas.height / replay.height, 0, 0);
  pen.font = `${(12 * replay.width) / canvas.clientWidth}px Inter, system-ui, sans-serif`;
  pen.textAlign = "center";
  drawGround(pen);
  replay.robots.forEach((_, index) => {
    pen.fillStyle = pen.strokeStyle = paint(index);
    // In a melee ten radars would hide the battle.
    if (tankAt(turns[now], index).alive && (index === 0 || replay.robots.length === 2)) {
      drawTraces(pen, recent.map((numbers) => tankAt(numbers, index)));
    }
  });
  for (let at = replay.robots.length * TANK_NUMBERS; at < turns[now].length; at += SHOT_NUMBERS) {
    const [x, y, power, owner] = turns[now].slice(at);
    pen.fillStyle = paint(owner);
    pen.beginPath();
    pen.arc(x, replay.height - y, 2.5 + power / 8, 0, 2 * Math.PI);
    pen.fill();
  }
  replay.robots.forEach((name, index) => drawTank(pen, tankAt(turns[now], index), name.split(" ")[0].split(".").at(-1), paint(index)));
}

function show(newTurn) {
  scrub.max = Math.max(...replay.takes.map((take) => take.turns[round.selectedIndex].length)) - 1;
  turn = Math.max(0, Math.min(newTurn, scrub.max));
  scrub.value = Math.floor(turn);
  turnLabel.textContent = `Turn ${scrub.value} of ${scrub.max}`;
  replay.takes.forEach((take, i) => drawTake(take, canvases[i], i < replay.takes.length - 1 ? "start" : "best"));
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  play.textContent = "Play";
}

function start() {
  let before = null;
  const step = (time) => {
    animation = requestAnimationFrame(step);
    // A hidden tab gets no frames; do not jump over what it missed.
    show(turn + (speed.value * Math.min(time - (before ?? time), 200)) / 1000);
    before = time;
    if (turn >= scrub.max) {
      pause();
    }
  };
  turn = untouched || turn >= scrub.max ? 0 : turn;
  untouched = false;
  play.textContent = "Pause";
  animation = requestAnimationFrame(step);
}

const rounds = Math.min(...replay.takes.map((take) => take.turns.length));
round.append(...Array.from({ length: rounds }, (_, i) => new Option(`Round ${i + 1}`)));
round.hidden = rounds < 2;
round.addEventListener("change", () => show(0));
play.addEventListener("click", () => (animation === null ? start() : pause()));
scrub.addEventListener("input", () => {
  untouched = false;
  show(scrub.valueAsNumber);
});
keepDrawn(document.querySelector(".fields"), () => {
  for (const canvas of canvases) {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = (canvas.width * replay.height) / replay.width;
  }
  show(turn);
});
