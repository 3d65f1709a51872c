import type { ReactNode } from 'react';
import { nameIn, namesOf, type Named } from '#shared/profile/named.ts';
import { Button } from '#shared/ui/button.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './additions.module.css';

interface ItemRowProps {
  item: Named;
  badge: ReactNode;
  detail: string;
  actions: { label: string; onClick: () => void }[];
}

/** A field or a caste in its list, under the reader's name for it and then its others. */
export function ItemRow({ item, badge, detail, actions }: ItemRowProps) {
  const name = nameIn(item, currentLanguage());
  const otherNames = namesOf(item).filter((each) => each !== name);
  return (
    <li className={styles.item}>
      <div>
        <p>
          <strong>{name}</strong> {badge}
        </p>
        <small>{[...otherNames, detail].filter(Boolean).join(' · ')}</small>
      </div>
      <span>
        {actions.map(({ label, onClick }) => (
          <Button
            key={label}
            variant="ghost"
            size="small"
            aria-label={`${label}: ${name}`}
            onClick={onClick}
          >
            {label}
          </Button>
        ))}
      </span>
    </li>
  );
}
