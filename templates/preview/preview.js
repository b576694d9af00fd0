// Everything from the server is set as text, never as HTML. The choices live in the address, so they survive a reload.
const [pickers, zoom, status, problems, pages] = ["pickers", "zoom", "status", "problems", "pages"].map(
  (id) => document.getElementById(id),
);
let latestRequest = 0;
let shownPickers = "";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function get(address) {
  return (await fetch(address)).json();
}

function say(text, tone = "") {
  Object.assign(status, { textContent: text, className: tone });
}

function showPickers(view) {
  // Rebuilding them needlessly would close an open list.
  if (shownPickers === JSON.stringify(view.pickers)) return;
  shownPickers = JSON.stringify(view.pickers);
  const focused = document.activeElement.id;
  pickers.replaceChildren(
    ...view.pickers.map(({ name, title, options, value }) => {
      const choices = options.map(([each, label]) => new Option(label, each, false, each === value));
      const label = element("label", { htmlFor: name }, title);
      return element("div", { className: "picker" }, label, element("select", { id: name, name }, ...choices));
    }),
  );
  document.getElementById(focused)?.focus();
}

function showProblems(view) {
  problems.hidden = !view.problems.length;
  problems.replaceChildren(
    ...view.problems.map(({ severity, text }) => {
      const [heading, ...rest] = text.split("\n");
      return element("pre", { className: severity }, element("strong", {}, heading), "\n", rest.join("\n"));
    }),
  );
  const tone = view.problems[0]?.severity;
  const count = view.problems.filter(({ severity }) => severity === tone).length;
  const note = view.stale && view.pages.length ? " · showing the last good pages" : "";
  say(tone ? `${count} ${tone}${count === 1 ? "" : "s"}${note}` : "Up to date", tone ?? "good");
}

function newFigure() {
  const paper = element("div", { className: "paper" }, element("img", { loading: "lazy" }));
  return pages.appendChild(element("figure", {}, paper, element("figcaption", {})));
}

function newMark(box) {
  const [left, top, width, height] = box.map((fraction) => `${100 * fraction}%`);
  const mark = element("div", { className: "mark" });
  Object.assign(mark.style, { left, top, width, height });
  return mark;
}

// Figures are kept, so that the old picture stays until the new one has loaded. Returns those that changed.
function showPages(view) {
  pages.classList.toggle("stale", view.stale);
  pages.classList.toggle("empty", !view.pages.length);
  [...pages.children].slice(view.pages.length).forEach((figure) => figure.remove());
  return view.pages.flatMap(({ image, pixels: [width, height], caption, marks }, index) => {
    const figure = pages.children[index] ?? newFigure();
    const picture = figure.querySelector("img");
    figure.classList.toggle("wide", width > height);
    figure.querySelector("figcaption").textContent = caption;
    figure.querySelectorAll(".mark").forEach((mark) => mark.remove());
    picture.after(...marks.map(newMark));
    if (picture.getAttribute("src") === image) return [];
    Object.assign(picture, { width, height, alt: caption, src: image });
    return [figure];
  });
}

function isInSight(target) {
  const [box, frame] = [target, pages].map((each) => each.getBoundingClientRect());
  return box.bottom > frame.top && box.top < frame.bottom;
}

async function refresh({ isNewChoice }) {
  const request = ++latestRequest;
  say("Typesetting…");
  const view = await get(`view${location.search}`);
  if (request !== latestRequest) return;
  showPickers(view);
  showProblems(view);
  if (isNewChoice) pages.replaceChildren();
  const changed = showPages(view);
  const mark = pages.querySelector(".mark");
  if (mark && changed.length) mark.scrollIntoView({ block: "nearest" });
  else if (!changed.some(isInSight)) changed[0]?.scrollIntoView();
}

function sayDisconnected() {
  say("Not connected: is tablepack serve running?", "error");
}

async function followSaves() {
  for (let seen = ""; ; ) {
    try {
      const { saves } = await get(`saves?after=${seen}`);
      if (saves !== seen) await refresh({ isNewChoice: false });
      seen = saves;
    } catch {
      sayDisconnected();
      seen = "";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

pickers.addEventListener("change", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(pickers))}`);
  refresh({ isNewChoice: true }).catch(sayDisconnected);
});
zoom.addEventListener("input", () => pages.style.setProperty("--page-width", `${zoom.value}px`));
followSaves();
