// What the charts and the replay share.
"use strict";

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();

const dataOf = (element) => JSON.parse(element.querySelector("script").textContent);

// Draws now, and again when the element's width or the colour scheme changes.
function keepDrawn(element, draw) {
  let width = 0;
  new ResizeObserver(() => {
    if (element.clientWidth !== width) {
      width = element.clientWidth;
      requestAnimationFrame(() => width && draw(width));
    }
  }).observe(element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => width && draw(width));
}
