import { Mail, Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Aside } from '#portal/common/page-parts.tsx';
import { CallTheOffice } from '#portal/entities/profile/call-the-office.tsx';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { FIELD, namesWith, type DetailField } from '#shared/profile/fields.ts';
import { labelIn } from '#shared/profile/labels.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { GivenFacts } from '#shared/ui/given-facts.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './contact-details.module.css';

const CONTACTS = namesWith('shown', 'contact');
const isNumber = (name: DetailField) => FIELD[name].kind === 'mobile';
const NUMBERS = ['mobileNumber', ...CONTACTS.filter(isNumber)] as const;
const ADDRESSES = CONTACTS.filter((name) => !isNumber(name));

/** Opening contacts is recorded, so only a press may ask for them. */
const ONLY_ON_OPENING = {
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

/** Whatever an address holds, it cannot add a subject or another recipient. */
const mailLink = (email: string) => `mailto:${encodeURIComponent(email).replace('%40', '@')}`;

interface Props {
  userId: string;
  country: string | null | undefined;
  mailFirst: boolean;
}

export function ContactDetails({ userId, country, mailFirst }: Props) {
  const { t } = useTranslation(['portal-profile', 'fields']);
  const { data, error, mutate } = usePost('/user/contact', { userId }, ONLY_ON_OPENING);

  if (failedWith(error, 'DAILY_CONTACT_LIMIT'))
    return <Notice tone="warning">{error.message}</Notice>;
  if (error || !data) return <LoadingOrError error={error} onRetry={mutate} skeleton="18rem" />;

  if (data.office) return <CallTheOffice profileNumber={data.office.profileNumber} />;

  const numbers = [
    ...NUMBERS.map((field) => [field, data[field]] as const),
    ...data.otherPhones.map((number) => ['phones', number] as const),
  ];
  const calls = numbers.flatMap(([field, number]) =>
    number
      ? [{ field, Icon: Phone, href: `tel:${dialled(number)}`, text: formatMobile(number) }]
      : [],
  );
  const { email } = data;
  const mails = email
    ? [{ field: 'email', Icon: Mail, href: mailLink(email), text: email } as const]
    : [];

  return (
    <>
      <Notice tone="warning" title={t('contact.safetyTitle')}>
        {t('contact.safety')}
      </Notice>
      <ul className={styles.links}>
        {(mailFirst ? [...mails, ...calls] : [...calls, ...mails]).map(
          ({ field, Icon, href, text }) => (
            <li key={`${field} ${text}`}>
              <a href={href}>
                <Icon />
                <span>
                  <small>{t(`fields:${field}`)}</small> <strong>{text}</strong>
                </span>
              </a>
            </li>
          ),
        )}
      </ul>
      <GivenFacts
        className={styles.addresses}
        facts={ADDRESSES.map((field) => [labelIn(t, field, country), data[field]])}
      />
      <Aside>{t('contact.left', { number: data.revealsLeft })}</Aside>
    </>
  );
}
