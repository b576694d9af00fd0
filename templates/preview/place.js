// The zoom, and how far down the pages the reader is. Both survive a reload, and zooming keeps the place.
import { byId } from "./dom.js";

const [pages, zoom] = ["pages", "zoom"].map(byId);

// The first page in sight, and how much of it has gone by.
function currentPlace() {
  const top = pages.getBoundingClientRect().top;
  const boxes = [...pages.children].map((figure) => figure.getBoundingClientRect());
  const index = boxes.findIndex((box) => box.bottom > top);
  return index < 0 ? null : { index, past: (top - boxes[index].top) / boxes[index].height };
}

function goTo(place) {
  const box = place && pages.children[place.index]?.getBoundingClientRect();
  if (box) pages.scrollTop += box.top + place.past * box.height - pages.getBoundingClientRect().top;
}

function applyZoom() {
  const place = currentPlace();
  pages.style.setProperty("--page-width", `${zoom.value}px`);
  localStorage.setItem("zoom", zoom.value);
  goTo(place);
}

export function restorePlace() {
  goTo(JSON.parse(sessionStorage.getItem(location.search)));
}

export function rememberPlace() {
  const place = currentPlace();
  if (place) sessionStorage.setItem(location.search, JSON.stringify(place));
}

export function bringIntoSight(target) {
  const [box, frame] = [target, pages].map((each) => each.getBoundingClientRect());
  const isInSight = box.top >= frame.top && box.bottom <= frame.bottom;
  const fillsTheFrame = box.top <= frame.top && box.bottom >= frame.bottom;
  const block = box.height > frame.height ? "nearest" : "center";
  if (!isInSight && !fillsTheFrame) target.scrollIntoView({ block });
}

zoom.value = localStorage.getItem("zoom") ?? zoom.value;
zoom.addEventListener("input", applyZoom);
addEventListener("pagehide", rememberPlace);
applyZoom();
