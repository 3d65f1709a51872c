const WIDTH = 30;

/** A bar that redraws itself on a terminal, and prints a line for each tenth elsewhere. */
export function progressBar(label: string, total: number): (done: number) => void {
  const started = performance.now();
  const { isTTY } = process.stdout;
  let shown = -1;
  return (done) => {
    const step = Math.floor((done / total) * (isTTY ? 100 : 10));
    if (step === shown) return;
    shown = step;
    const bar = '#'.repeat(Math.floor((done / total) * WIDTH)).padEnd(WIDTH, '-');
    const seconds = Math.round((performance.now() - started) / 1000);
    const line = `${label} [${bar}] ${Math.floor((done / total) * 100)}% ${seconds} s`;
    process.stdout.write(isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}
