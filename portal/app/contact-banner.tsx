import { Mail, Pause, Phone, Play } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFacts } from '#portal/common/use-site.ts';
import styles from './contact-banner.module.css';

/** Scrolls only on a screen too narrow to show it all at once. */
export const ContactBanner = memo(function ContactBanner() {
  const { t } = useTranslation('portal-app');
  const { phone, dial, email } = useFacts();
  const [paused, setPaused] = useState(false);
  return (
    <div className={styles.banner} data-needs={phone + email} data-paused={paused}>
      <div className={styles.window}>
        <p className={styles.track}>
          <a href={`tel:${dial}`} data-needs={phone}>
            <Phone /> {t('banner.call')} <b>{phone}</b>
          </a>
          <a href={`mailto:${email}`} data-needs={email}>
            <Mail /> {t('banner.write')} <b>{email}</b>
          </a>
        </p>
      </div>
      <button
        type="button"
        aria-label={paused ? t('banner.play') : t('banner.pause')}
        onClick={() => setPaused(!paused)}
      >
        {paused ? <Play /> : <Pause />}
      </button>
    </div>
  );
});
