import { useTranslation } from 'react-i18next';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { BackButton } from './back-button.tsx';
import { Biodata } from './biodata.tsx';

/** Once a profile is approved, its new photos wait for review. Before that, all of them do. */
function listedPhotos({ state, photoDetails, photosHidden }: MemberInfo): string[] {
  if (!photoDetails || photosHidden) return [];
  return state === 'active' ? photoDetails.shownPhotos : photoDetails.photos.map(({ url }) => url);
}

export default function PreviewPage() {
  const { t } = useTranslation(['portal-profile', 'portal-card', 'profile', 'fields', 'choices']);
  const member = useMember();
  const { data, error, mutate } = useGet('/user/preview', {}, { dedupingInterval: 0 });
  const onRequest = member.photoVisibility === 'onRequest';

  return (
    <Page
      width="wide"
      title={t('preview.title')}
      lead={t('preview.lead')}
      actions={<BackButton fallback={landingPath(member)} />}
    >
      {data && (
        <Biodata
          heading="h2"
          profile={data}
          photos={onRequest ? [] : listedPhotos(member)}
          photoAccess={onRequest ? 'onRequest' : 'open'}
        />
      )}
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
    </Page>
  );
}
