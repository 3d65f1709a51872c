import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { counterPath } from '#console/renderer/entities/member/member-path.ts';
import { Counter } from './counter.tsx';
import type { InitialValues } from '#console/renderer/entities/counter/use-person-form.ts';

interface Arrival {
  /** Stays the same when a new person gets an id, so that the page keeps their unsent files. */
  visit?: string;
  initial?: InitialValues;
}

export function CounterPage() {
  const navigate = useNavigate();
  const location = useLocation();
  const userId = useSearchParams()[0].get('id');
  const { visit = location.key, initial } = (location.state ?? {}) as Arrival;
  return (
    <Counter
      key={visit}
      {...{ userId, initial }}
      onRegistered={(id) => void navigate(counterPath(id), { replace: true, state: { visit } })}
    />
  );
}
