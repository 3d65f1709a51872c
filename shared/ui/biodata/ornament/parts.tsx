import type { ReactNode } from 'react';

export const count = (length: number) => Array.from({ length }, (_, index) => index);

/** The whole page, in millimetres. Plain shapes stay sharp in a PDF, where a pattern would not. */
export function Paper({ colour, children }: { colour: string; children: ReactNode }) {
  return (
    <svg viewBox="0 0 210 297" preserveAspectRatio="none" aria-hidden="true">
      <rect width="210" height="297" fill={colour} />
      {children}
    </svg>
  );
}

/** `children`, repeated evenly around the origin. */
export function Around({ times, children }: { times: number; children: ReactNode }) {
  return count(times).map((turn) => (
    <g key={turn} transform={`rotate(${(turn * 360) / times})`}>
      {children}
    </g>
  ));
}

/** A pointed leaf or petal that rises from the origin. */
export const petal = (length: number, width: number) =>
  `M0 0C${width} ${-length * 0.3} ${width * 0.7} ${-length * 0.7} 0 ${-length}` +
  `C${-width * 0.7} ${-length * 0.7} ${-width} ${-length * 0.3} 0 0Z`;
