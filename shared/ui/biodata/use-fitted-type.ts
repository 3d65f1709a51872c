import { useLayoutEffect, type RefObject } from 'react';

const SMALLEST_PX = 5;
const LARGEST_PX = 20;
const HALVINGS = 7;
/** A printer measures letters a little differently, and may break one more line. */
const SLACK = 0.98;

/** Gives a box the largest type at which nothing spills out of it. Its contents are sized in em. */
function fit(box: HTMLElement, largest: number) {
  const setSize = (size: number) => box.style.setProperty('font-size', `${size}px`);
  // A narrow column keeps in step with the type of the one before it.
  const before = box.previousElementSibling;
  const limit = before instanceof HTMLElement ? Number.parseFloat(before.style.fontSize) : 0;
  let [fits, spills] = [SMALLEST_PX, limit || largest];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const size = (fits + spills) / 2;
    setSize(size);
    if (box.scrollHeight > box.clientHeight) spills = size;
    else fits = size;
  }
  setSize(fits * SLACK);
}

/** Keeps each `data-fitted` box of a sheet full but never overfull, after every render. */
export function useFittedType(sheet: RefObject<HTMLElement | null>, largest = LARGEST_PX): void {
  useLayoutEffect(() => {
    const fitAll = () =>
      sheet.current
        ?.querySelectorAll<HTMLElement>('[data-fitted]')
        .forEach((box) => fit(box, largest));
    fitAll();
    document.fonts.addEventListener('loadingdone', fitAll);
    addEventListener('beforeprint', fitAll);
    // Safari does not always fire `loadingdone`.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(fitAll);
    return () => {
      document.fonts.removeEventListener('loadingdone', fitAll);
      removeEventListener('beforeprint', fitAll);
    };
  });
}
