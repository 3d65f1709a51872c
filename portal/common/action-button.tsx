import type { ComponentProps } from 'react';
import { Button } from '#shared/ui/button.tsx';
import { useAction } from './use-action.ts';

type ActionButtonProps = Omit<ComponentProps<typeof Button>, 'onClick' | 'busy'> & {
  action: () => Promise<unknown>;
};

export function ActionButton({ action, ...button }: ActionButtonProps) {
  const { busy, run } = useAction(action);
  return <Button {...button} busy={busy} onClick={() => run()} />;
}
