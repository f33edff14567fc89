// Follows the text of the map's and the wipe's modules. The report reads without them, less the map and the filter.

const MAX_DOTS = 500; // more would hide the ground covered

const { subjects, runs, findings } = JSON.parse(document.getElementById("scene").textContent);
const filter = document.getElementById("subject");
const element = document.getElementById("map");
const map = element && new SearchMap(element, { onChoose: (key) => (location.hash = key) });

function show() {
  const wanted = filter.value;
  const target = document.getElementById(location.hash.slice(1));
  for (const item of document.querySelectorAll(".finding, article")) {
    item.hidden = wanted !== "" && !(item.dataset.s ?? "").split(" ").includes(wanted);
  }
  document.getElementById("none-shown").hidden = Boolean(document.querySelector(".finding:not([hidden])"));
  if (target?.closest("details:not([open])")) {
    target.closest("details").open = true;
    target.scrollIntoView();
  }
  const isShown = ({ key }) => !document.getElementById(key).hidden;
  const dots = ({ colour, dots }) => dots.map(([pair, ...place]) => ({ key: `pair${pair}`, place, colour }));
  const captions = runs.flatMap(dots).filter(isShown);
  map?.show({
    findings: findings
      .map(([key, place, error_m, subject, label, state]) => ({ key, place, error_m, colour: subjects[subject], label, state }))
      .filter(isShown),
    captions: captions.length > MAX_DOTS ? captions.filter(({ key }) => key === target?.id) : captions,
    tracks: runs.map((run) => ({ colour: run.colour, places: dots(run).map((dot) => dot.place) })),
    footprints: runs.flatMap((run) => run.footprints),
    uncompared: runs.flatMap((run) => run.uncompared),
    chosen: target && !target.hidden ? target.id : null,
  });
}

for (const crop of document.querySelectorAll(".change > img")) crop.replaceWith(wipeView(crop.src));
filter.addEventListener("change", show);
addEventListener("hashchange", show);
show();
