import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './removable-chips.module.css';

interface RemovableChipsProps<Item extends string> {
  items: readonly Item[];
  labelOf: (item: Item) => string;
  onRemove: (item: Item) => void;
  dense?: boolean;
  className?: string;
}

/** What has been chosen. Pressing one takes it off. */
export function RemovableChips<Item extends string>(props: RemovableChipsProps<Item>) {
  const { items, labelOf, onRemove, dense, className } = props;
  const { t } = useTranslation('ui');
  if (items.length === 0) return null;
  return (
    <ul className={classNames(styles.chips, dense && styles.dense, className)}>
      {items.map((item) => (
        <li key={item}>
          <Button
            variant="ghost"
            size="small"
            aria-label={t('removeItem', { item: labelOf(item) })}
            onClick={() => onRemove(item)}
          >
            <span>{labelOf(item)}</span>
            <X />
          </Button>
        </li>
      ))}
    </ul>
  );
}
