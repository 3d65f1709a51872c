import { useTranslation } from 'react-i18next';
import { ConsentFormButton } from '#console/renderer/entities/office/consent-form-button.tsx';
import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Section } from './section.tsx';
import { typedIdentity } from './typed-identity.ts';
import type { PapersProps } from './use-papers.ts';
import type { PersonFormState } from './use-person-form.ts';

export function ConsentFields({ form, member, papers }: PapersProps & { form: PersonFormState }) {
  const { t } = useTranslation(['console-counter', 'review']);
  const methodNamed = (value: unknown) => AGREEMENT_METHODS.find((method) => method === value);
  const recorded = methodNamed(member?.officeConsent);
  const { consent = recorded, shareContacts = member?.contactsShared } = papers.choices;
  const methods = AGREEMENT_METHODS.map((value) => ({
    value,
    label: t(`review:agreedBy.${value}`),
  }));

  function signer() {
    const { firstName, middleName, lastName, dateOfBirth, phones } = typedIdentity(form);
    return {
      fullName: [firstName, middleName, lastName].filter(Boolean).join(' '),
      dateOfBirth,
      phone: phones[0],
      profileNumber: member?.profileNumber,
      language: form.particulars.getValues('language'),
    };
  }

  return (
    <Section title={t('consent.label')}>
      {member?.officeConsent === 'withdrawn' && (
        <Notice tone="warning">{t('consent.withdrawn')}</Notice>
      )}
      <ChoiceGroup
        label={t('consent.how')}
        options={recorded ? methods : [{ value: '', label: t('consent.notYet') }, ...methods]}
        value={consent ?? ''}
        onChange={({ target }) => papers.choose({ consent: methodNamed(target.value) })}
      />
      <Checkbox
        label={t('consent.share')}
        checked={shareContacts ?? false}
        onChange={({ target }) => papers.choose({ shareContacts: target.checked })}
      />
      <div>
        <ConsentFormButton signer={signer} />
      </div>
    </Section>
  );
}
