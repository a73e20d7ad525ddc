// Moves the views from one step's scene to the next.

const animationMilliseconds = 600;
const prefersNoMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
let frameRequest = 0;

const byName = (views) => new Map(views.map((view) => [view.name, view]));
const easeInOut = (time) => time * time * (3 - 2 * time);

function mix(from, to, progress) {
  return to.map((end, index) => from[index] + (end - from[index]) * progress);
}

// A track is a view with the poses that it moves between. Those that leave are drawn first.
function tracksBetween(oldScene, scene, motions) {
  const before = byName(oldScene.views);
  const after = byName(scene.views);
  const starts = byName(motions.starts);
  const ends = byName(motions.ends);

  const leaving = [...before.values()].filter((view) => !after.has(view.name)).map((view) => {
    const end = ends.get(view.name) || view;
    return { view, from: view.pose, to: end.pose };
  });
  const staying = scene.views.map((view) => {
    const start = starts.get(view.name) || before.get(view.name) || view;
    return { view, from: start.pose, to: view.pose };
  });
  return [...leaving, ...staying];
}

function showScene(scene) {
  cancelAnimationFrame(frameRequest);
  draw(scene);
  stage.dataset.moving = false;
}

function animateScene(oldScene, scene, motions) {
  if (prefersNoMotion) return showScene(scene);

  const tracks = tracksBetween(oldScene, scene, motions);
  const startTime = performance.now();

  function drawFrame() {
    const time = (performance.now() - startTime) / animationMilliseconds;
    if (time >= 1) return showScene(scene);

    const progress = easeInOut(time);
    const bounds = mix(oldScene.bounds, scene.bounds, progress);
    const views = tracks.map(({ view, from, to }) => ({ ...view, pose: mix(from, to, progress) }));
    draw({ ...scene, bounds, views });
    stage.dataset.moving = true;
    frameRequest = requestAnimationFrame(drawFrame);
  }

  cancelAnimationFrame(frameRequest);
  drawFrame();
}
