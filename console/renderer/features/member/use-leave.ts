import { useNavigate } from 'react-router-dom';

/** Goes back one screen. A page that was opened by its address has none, and `otherwise` runs. */
export function useLeave() {
  const navigate = useNavigate();
  return (otherwise?: () => unknown) => {
    // The router numbers the entries that it has added to the tab's history.
    const { idx } = (history.state ?? {}) as { idx?: number };
    return idx ? navigate(-1) : otherwise?.();
  };
}
