import { SkipForward } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { Button } from '#shared/ui/button.tsx';

export function SkipButton({ onSkip }: { onSkip: () => void }) {
  const { t } = useTranslation('console-review');
  useHotkeys({ s: onSkip });
  return (
    <Button variant="ghost" icon={<SkipForward />} aria-keyshortcuts="S" onClick={onSkip}>
      {t('skip')} <Key>S</Key>
    </Button>
  );
}
