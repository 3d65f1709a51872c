import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useFacts } from '#portal/common/use-site.ts';
import { Logo } from '#shared/ui/logo.tsx';
import styles from './footer.module.css';

export const Footer = memo(function Footer() {
  const { t } = useTranslation('portal-app');
  const { logo, name, legalName, grievanceOfficer, registration, year } = useFacts();
  return (
    <footer className={styles.footer}>
      <div className={styles.about}>
        <Logo name={name} src={logo} />
        <p>{t('footer.purpose')}</p>
        <p data-needs={grievanceOfficer}>{t('footer.officer', { grievanceOfficer })}</p>
        <p data-needs={registration}>{t('footer.registration', { registration })}</p>
      </div>
      <nav aria-label={t('footer.label')}>
        <Link to="/about">{t('nav.about')}</Link>
        <Link to="/terms">{t('footer.terms')}</Link>
        <Link to="/contact">{t('nav.contact')}</Link>
        <Link to="/privacy_policy">{t('footer.privacy')}</Link>
        <Link to="/#safety">{t('footer.safety')}</Link>
        <Link to="/refund_policy">{t('footer.refund')}</Link>
        <Link to="/complaint">{t('footer.complaint')}</Link>
      </nav>
      {/* The year is the server's until the page is drawn again; a phone's clock may be wrong. */}
      <p className={styles.copyright} suppressHydrationWarning>
        {t('footer.copyright', { year, legalName })}
      </p>
    </footer>
  );
});
