import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { fieldPath } from '#shared/ui/profile/form-values.ts';

/** Goes to the field that the address names, as in `/updateProfile#gotra`, even inside a fold. */
export function useLinkedField(): void {
  const name = useLocation().hash.slice(1);
  useEffect(() => {
    const [input] = isField(name) ? document.getElementsByName(fieldPath(FIELD[name])) : [];
    input?.closest('details')?.setAttribute('open', '');
    input?.scrollIntoView({ block: 'center' });
    input?.focus({ preventScroll: true });
  }, [name]);
}
