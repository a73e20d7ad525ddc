// Runs inside an exported page, after its own script. The verdict goes into the title.
(async () => {
  const faults = [];
  const text = (id) => document.getElementById(id).textContent;
  const cells = () => [...document.querySelectorAll("#stage .kind0")];
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  function check(name, holds) {
    if (!holds) faults.push(name);
  }

  function press(key) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }

  // A cell's first child is its tooltip, which ends with its id.
  function centreX(id) {
    const cell = cells().find((node) => node.firstChild.textContent.endsWith(" " + id));
    return cell.transform.baseVal[0].matrix.e;
  }

  function checkFirstStep() {
    // The tag is split so that it cannot end the script element that holds this file.
    const markup = "</" + "script><script>window.hacked=1";
    check("starts at the first command", text("command").startsWith("data names"));
    check("draws four cells", cells().length === 4);
    check("shows markup as text", text("stage").includes(markup));
    check("makes no element of markup", !document.querySelector("img"));
    check("runs no markup", window.hacked === undefined);
  }

  // D moves from the fourth place to the first.
  async function checkAnimation() {
    press("ArrowRight");
    check("steps forwards", text("command") === "move 0.3 0.0");
    check("shows the calls", text("output").includes("prepare(forCollectionViewUpdates:"));
    await wait(300);
    check("has left the initial frame half way", centreX("D") < 220);
    check("is short of the final frame half way", centreX("D") > 25);
    await wait(600);
    check("ends at the final frame", centreX("D") === 25);
  }

  async function checkKeys() {
    press("ArrowRight");
    const failure = document.querySelector("#output .failure");
    check("shows the exception", failure.textContent.includes("a delete and a move"));

    press("End");
    check("goes to the end", text("command") === "rotate");
    check("captions the turned viewport", text("caption").includes("667x375"));

    press("Home");
    check("goes to the start", text("position") === "0 / 4");
    check("starts with no cells", cells().length === 0);

    press(" ");
    await wait(1700);
    check("plays", text("position") === "2 / 4");
    press(" ");
  }

  function checkSurroundings() {
    const red = Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
    const isLight = red > 128;
    const wantsLight = location.search.endsWith("1");
    check("follows the colour scheme", isLight === wantsLight);
    check("loads nothing", performance.getEntriesByType("resource").length === 0);
  }

  // Headless Chromium draws no frames in virtual time.
  window.requestAnimationFrame = (frame) => setTimeout(frame, 16);
  window.cancelAnimationFrame = clearTimeout;

  try {
    checkFirstStep();
    await checkAnimation();
    await checkKeys();
    checkSurroundings();
  } catch (error) {
    faults.push(String(error));
  }
  document.title = "verdict: " + (faults.length ? "fails: " + faults.join("; ") : "all well");
})();
