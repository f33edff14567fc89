// How much of a run's route was compared with an earlier flight. reports/route.py does the same.

const ROUTE_TRIGGERS = ["start", "viewpoint", "request", "revisit"];

/** Each keyframe's footprint and the share of it that was compared; none for a plain flight. */
export function routeOf(run) {
  if (!run.some(({ caption }) => caption.trigger === "revisit")) return [];
  const keyframes = new Map();
  for (const { caption: { trigger, after, footprint, compared } } of run) {
    if (ROUTE_TRIGGERS.includes(trigger)) keyframes.set(after.id, { footprint, share: compared ?? keyframes.get(after.id)?.share ?? 0 });
  }
  return [...keyframes.values()];
}

export function comparedWords(run) {
  const route = routeOf(run);
  const total = route.reduce((sum, { share }) => sum + share, 0);
  return route.length ? `${Math.round((100 * total) / route.length)}% of the route compared` : "";
}
