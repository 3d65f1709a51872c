/**
 * A ref for the one element that is to be printed. It marks everything that holds the element, and
 * base.css leaves the rest off the paper. `:has()` would need no marks, but came with Chrome 105.
 */
export function printedAlone(element: HTMLElement | null) {
  if (!element) return;
  element.dataset.printed = 'whole';
  const holders: HTMLElement[] = [];
  for (let holder = element.parentElement; holder; holder = holder.parentElement) {
    holder.dataset.printed = 'holder';
    holders.push(holder);
  }
  return () => {
    delete element.dataset.printed;
    for (const holder of holders)
      if (!holder.querySelector('[data-printed=whole]')) delete holder.dataset.printed;
  };
}
