import { useTranslation } from 'react-i18next';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { DEFAULT_FROM, type SiteSetting } from '#shared/domain/site-settings.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import styles from './site.module.css';
import type { Settings } from './use-settings.ts';

interface SettingSourceProps {
  name: SiteSetting;
  setting: Settings['settings'][SiteSetting];
  unsaved: boolean;
  onReset: () => void;
}

export function shownValue(name: SiteSetting, value: string | number | null) {
  if (value === null) return null;
  return name === 'registeredOn' ? dayInFigures(String(value)) : String(value);
}

/** Under a field: where its value comes from, or what saving it will replace. */
export function SettingSource({ name, setting, unsaved, onReset }: SettingSourceProps) {
  const { t } = useTranslation(['console-site', 'console-events']);
  const words = (value: string | number | null) => shownValue(name, value) ?? t('none');

  if (unsaved) {
    return (
      <div className={styles.source}>
        <Badge tone="warning">{t('source.unsaved')}</Badge>
        <span>{t('source.inUse', { value: words(setting.value) })}</span>
      </div>
    );
  }
  if (setting.source === 'console') {
    return (
      <div className={styles.source}>
        <Badge tone="primary">{t('source.console')}</Badge>
        <span>{t('source.default', { value: words(setting.default) })}</span>
        <Button variant="ghost" size="small" onClick={onReset}>
          {t('source.reset')}
          <span className="visually-hidden">: {t(`console-events:setting.${name}`)}</span>
        </Button>
      </div>
    );
  }
  return (
    <div className={styles.source}>
      {setting.source === 'environment' ? (
        <Badge>{t('source.environment', { variable: DEFAULT_FROM[name] })}</Badge>
      ) : (
        <Badge>{t('source.builtIn')}</Badge>
      )}
    </div>
  );
}
