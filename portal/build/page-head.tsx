import { useTranslation } from 'react-i18next';
import { isPublicPage, type BuiltPage } from '#shared/pages/built-pages.ts';
import { placeholder, type PageFacts } from '#shared/pages/page-facts.ts';

/** The title, and what search engines and chat apps show for a link. */
export function PageHead({ page, facts }: { page: BuiltPage; facts: PageFacts }) {
  const { t, i18n } = useTranslation(['portal-bureau', 'portal-public', 'portal-legal']);
  const summaries = {
    '/': [placeholder('headline', t('portal-public:hero.title')), t('portal-public:hero.lead')],
    '/about': [t('about.title'), t('about.lead', facts)],
    '/contact': [t('contact.title'), t('contact.lead')],
    '/terms': [t('portal-legal:terms.title'), t('portal-legal:terms.lead', facts)],
    '/privacy_policy': [t('portal-legal:privacy.title'), t('portal-legal:privacy.lead', facts)],
    '/refund_policy': [t('portal-legal:refund.title'), t('portal-legal:refund.lead', facts)],
  };
  const isPublic = isPublicPage(page);
  const [heading, description] = summaries[isPublic ? page : '/'];
  const title = isPublic ? `${heading} · ${facts.name}` : facts.name;
  const origin = placeholder('origin');

  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      {isPublic ? (
        <link rel="canonical" href={origin + page} />
      ) : (
        <meta name="robots" content="noindex" />
      )}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={facts.name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:locale" content={`${i18n.language}_IN`} />
      <meta property="og:image" content={`${origin}/share.png`} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="manifest" href="/manifest.webmanifest" />
      <link rel="icon" href={placeholder('tabIcon')} />
      <link rel="apple-touch-icon" href={placeholder('appleIcon')} />
      <meta name="apple-mobile-web-app-title" content={facts.name} />
    </>
  );
}
