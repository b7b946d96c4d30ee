// The front door and the line about the game. Both are plain HTML, so that they show before the app
// has arrived. web/src/door.rs calls the functions here.

const door = /** @type {HTMLElement} */ (document.getElementById("door"));
const STORAGE_PREFIX = "hitsplat/";

/** @type {((start: string, address: string) => void) | undefined} */
let takeStart;
/** One that was chosen before the app could take it. @type {[start: string, address: string] | undefined} */
let waitingStart;

/** Where storage is blocked, the door merely comes back next time. */
function hasBeenHere() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(STORAGE_PREFIX));
  } catch {
    return false;
  }
}

function openDoor() {
  door.hidden = false;
  door.querySelector("button")?.focus();
}

function closeDoor() {
  if (door.hidden) return;
  door.hidden = true;
  try {
    localStorage.setItem(`${STORAGE_PREFIX}welcomed`, "yes");
  } catch {}
}

/** @param {NonNullable<typeof takeStart>} callback */
function onStart(callback) {
  takeStart = callback;
  if (waitingStart) takeStart(...waitingStart);
}

/** @param {string} game */
function describeGame(game) {
  for (const line of document.querySelectorAll("footer p")) line.toggleAttribute("hidden", line.id !== `about-${game}`);
}

for (const button of door.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    closeDoor();
    const { start, address = "" } = button.dataset;
    if (!start) return;
    if (takeStart) return takeStart(start, address);
    waitingStart = [start, address];
    // The app then downloads that game first.
    if (address) history.replaceState(null, "", address);
  });
}

const [addressedGame] = location.hash.slice(1).split("/");
if (addressedGame) describeGame(addressedGame);
door.hidden = addressedGame !== "" || hasBeenHere();
