// The page came with its cards, and their links work. On a slow connection the scripts would hold
// the photos up for a second, so they start once the first photo shows, or has had its chance.
const LONGEST_WAIT_MS = 1500;

const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
const nextFrame = () => new Promise((done) => requestAnimationFrame(done));

async function firstPhotoShown() {
  await document.querySelector('#main')?.querySelector('img')?.decode();
  await document.fonts.ready;
  await nextFrame();
  await nextFrame();
}

function startScripts() {
  const scripts = document.querySelector('template#scripts');
  if (!(scripts instanceof HTMLTemplateElement)) return;
  scripts.replaceWith(document.importNode(scripts.content, true));
}

Promise.race([firstPhotoShown(), pause(LONGEST_WAIT_MS)]).then(startScripts, startScripts);
