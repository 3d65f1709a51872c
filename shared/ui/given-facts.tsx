import type { ReactNode } from 'react';

interface GivenFactsProps {
  facts: readonly (readonly [label: string, value: ReactNode])[];
  className?: string;
}

/** Labels with their values. One with no value is left out. */
export function GivenFacts({ facts, className }: GivenFactsProps) {
  return (
    <dl className={className}>
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
