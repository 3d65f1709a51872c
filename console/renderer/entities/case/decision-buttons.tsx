import { Check, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { Key } from './key.tsx';

interface Choice {
  ready: boolean;
  act: () => unknown;
}

/** Reject and Approve, with their keys. Leave out one that does not apply. */
export function DecisionButtons({ approve, reject }: { approve?: Choice; reject?: Choice }) {
  const { t } = useTranslation('console-case');
  useHotkeys({ a: approve?.ready && approve.act, r: reject?.ready && reject.act });
  return (
    <>
      {reject && (
        <Button
          variant="secondary"
          icon={<X />}
          aria-keyshortcuts="R"
          disabled={!reject.ready}
          onClick={() => reject.act()}
        >
          {t('reject')} <Key>R</Key>
        </Button>
      )}
      {approve && (
        <Button
          icon={<Check />}
          aria-keyshortcuts="A"
          disabled={!approve.ready}
          onClick={() => approve.act()}
        >
          {t('approve')} <Key>A</Key>
        </Button>
      )}
    </>
  );
}
