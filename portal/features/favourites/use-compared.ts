import { useSearchParams } from 'react-router-dom';
import { MOST_COMPARED } from '#shared/domain/staying-in-touch.ts';

export const comparisonQuery = (ids: string[]) => new URLSearchParams(ids.map((id) => ['id', id]));

/** The profiles chosen for comparing. They live in the address, so Back and reload keep them. */
export function useCompared() {
  const [params, setParams] = useSearchParams();
  const ids = [...new Set(params.getAll('id'))].slice(0, MOST_COMPARED);
  const choose = (chosen: string[]) => setParams(comparisonQuery(chosen), { replace: true });
  return { ids, choose };
}
