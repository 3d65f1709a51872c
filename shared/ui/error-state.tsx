import { CircleAlert, RotateCw, WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { failureMessage } from './failure.ts';
import { Skeleton, Spinner } from './loading.tsx';
import { useOnline } from './use-online.ts';

interface ErrorStateProps {
  error: unknown;
  onRetry?: () => unknown;
  heading?: 'h1' | 'h2';
}

export function ErrorState({ error, onRetry, heading }: ErrorStateProps) {
  const { t } = useTranslation('ui');
  const online = useOnline();
  return (
    <div role="alert">
      <EmptyState
        heading={heading}
        tone="warning"
        icon={online ? <CircleAlert /> : <WifiOff />}
        title={online ? t('failure.title') : t('failure.offlineTitle')}
        action={
          onRetry && (
            <Button variant="secondary" icon={<RotateCw />} onClick={() => onRetry()}>
              {t('retry')}
            </Button>
          )
        }
      >
        {failureMessage(error)}
      </EmptyState>
    </div>
  );
}

/** Stands in for a call's answer. `skeleton` is the height to hold, in place of a page's spinner. */
export function LoadingOrError({ skeleton, ...failure }: ErrorStateProps & { skeleton?: string }) {
  if (failure.error) return <ErrorState {...failure} />;
  return skeleton ? <Skeleton height={skeleton} /> : <Spinner page />;
}
