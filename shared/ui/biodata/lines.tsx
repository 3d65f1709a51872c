import type { Section } from './use-sheet-texts.ts';

export function Lines({ rows }: Pick<Section, 'rows'>) {
  return (
    <dl>
      {rows.map(({ line, label, value }) => (
        <div key={line}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
