import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { OnboardingSteps, pathAfter, pathOf } from '#portal/entities/details/onboarding-steps.tsx';
import { forgetBiodata, keepBiodata, keptBiodata } from '#portal/entities/details/kept-biodata.ts';
import { detailsOf, useDraftedForm } from '#portal/entities/details/use-drafted-form.ts';
import { DraftNotice } from '#portal/entities/details/draft-notice.tsx';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { DETAILS_GROUPS, type DetailsGroup } from '#shared/profile/fields.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { maskedDraftStore } from '#shared/ui/masked-draft-store.ts';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import type { Draft } from '#shared/ui/profile/details-draft.ts';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { withStartingState } from '#shared/ui/reading/read-values.ts';
import { BiodataOffer, UncheckedBiodata } from './biodata/biodata-offer.tsx';
import { CheckPage } from './biodata/check-page.tsx';

const CHECK_STEP = 'biodata';
const CHECK_PATH = `/userdetails?step=${CHECK_STEP}`;

export default function DetailsPage() {
  const { t } = useTranslation([
    'portal-onboarding',
    'profile',
    'fields',
    'choices',
    'validation',
    'reading',
  ]);
  const member = useMember();
  const { id, userDetails } = member;
  const navigate = useNavigate();
  const asked = useSearchParams()[0].get('step');
  const group = DETAILS_GROUPS.find((candidate) => candidate === asked);
  const [biodata, setBiodata] = useState(() => keptBiodata(id));

  function check(reading: BiodataReading) {
    const address = maskedDraftStore<Draft>(id, 'addressDetails');
    const typed = address.read();
    if (typed && !detailsOf(member).addressDetails?.state) address.write(withStartingState(typed));
    setBiodata(keepBiodata(id, reading));
    void navigate(CHECK_PATH);
  }

  function forget() {
    forgetBiodata(id);
    setBiodata(undefined);
  }

  function goOn() {
    forgetBiodata(id, { keepPortrait: true });
    return navigate(pathOf('photos'), { replace: true });
  }

  if (asked === CHECK_STEP) {
    if (!biodata) return <Navigate to={pathOf('personalDetails')} replace />;
    return <CheckPage biodata={biodata} onSaved={goOn} onForget={forget} />;
  }
  if (!group) {
    const firstUnsaved = DETAILS_GROUPS.find((candidate) => !userDetails?.[candidate]);
    return <Navigate to={pathOf(firstUnsaved ?? 'personalDetails')} replace />;
  }
  return (
    <Page title={t(`fields:${group}`)} lead={t(`intro.${group}`)}>
      <OnboardingSteps current={group} />
      {biodata ? (
        <UncheckedBiodata to={CHECK_PATH} onForget={forget} />
      ) : (
        group === 'personalDetails' && <BiodataOffer onRead={check} />
      )}
      <SectionForm key={group} group={group} />
    </Page>
  );
}

function SectionForm({ group }: { group: DetailsGroup }) {
  const { t } = useTranslation(['portal-onboarding', 'fields']);
  const navigate = useNavigate();
  const { form, save } = useDraftedForm([group]);

  // A new section is no new page to the router, and the Submit that had the focus is gone.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);

  const submit = form.submit(async (userDetails) => {
    if (!(await save({ userDetails }))) return;
    await navigate(pathAfter(group));
  });

  return (
    <Card ref={card} tabIndex={-1} aria-label={t(`fields:${group}`)}>
      <StackedForm onSubmit={submit}>
        {form.restored && <DraftNotice />}
        <DetailsCollisions form={form} />
        <DetailsFields form={form} group={group} />
        <FormFailure message={form.failure} />
        <ButtonRow>
          <Button type="submit" busy={form.formState.isSubmitting}>
            {t('submit')}
          </Button>
          {group === 'partnerpreferences' && (
            <ButtonLink variant="secondary" to={pathAfter(group)}>
              {t('skip')}
            </ButtonLink>
          )}
        </ButtonRow>
      </StackedForm>
    </Card>
  );
}
