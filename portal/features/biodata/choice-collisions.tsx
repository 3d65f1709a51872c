import { useTranslation } from 'react-i18next';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import type { OwnBiodata } from '#shared/contracts/records/biodata.ts';
import { chosenPhoto, WORDED_FACTS } from '#shared/profile/biodata.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { Button } from '#shared/ui/button.tsx';
import { CollisionNotice } from '#shared/ui/collision-notice.tsx';

interface ChoiceCollisionsProps {
  biodata: OwnBiodata;
  collisions: string[];
  keepMine: () => void;
  keepSaved: () => void;
}

export function ChoiceCollisions({
  biodata,
  collisions,
  keepMine,
  keepSaved,
}: ChoiceCollisionsProps) {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet', 'fields', 'ui']);
  const { design, language, invocation, ownInvocation, wordings } = biodata.choices;
  const photo = chosenPhoto(biodata.photos, biodata.choices);
  const everyChoice = [
    { path: 'design', label: t('look.design'), value: t(`design.${design}`) },
    { path: 'language', label: t('look.language'), value: t(`language.${language}`) },
    {
      path: 'invocation',
      label: t('look.invocation'),
      value: t(`biodata-sheet:invocation.${invocation}`),
    },
    { path: 'ownInvocation', label: t('look.ownInvocation'), value: ownInvocation },
    {
      path: 'photo',
      label: t('biodata-sheet:photo'),
      value: photo
        ? t('lines.photoNumber', { number: biodata.photos.indexOf(photo) + 1 })
        : t('lines.noPhoto'),
    },
    ...LANGUAGES.flatMap((each) =>
      WORDED_FACTS.map((fact) => ({
        path: `wordings.${each}.${fact}`,
        label: `${fieldLabel(t, fact, 'biodata')} (${t(`language.${each}`)})`,
        value: wordings?.[each]?.[fact]?.text,
      })),
    ),
  ];
  const overlaps = (a: string, b: string) => `${a}.`.startsWith(`${b}.`);
  const saved = everyChoice.filter(({ path }) =>
    collisions.some((collided) => overlaps(collided, path) || overlaps(path, collided)),
  );

  const action = (
    <ButtonRow>
      <Button variant="secondary" size="small" onClick={keepSaved}>
        {t('ui:collision.keepSaved')}
      </Button>
      <Button variant="secondary" size="small" onClick={keepMine}>
        {t('ui:collision.keepMine')}
      </Button>
    </ButtonRow>
  );
  return <CollisionNotice saved={saved} action={action} />;
}
