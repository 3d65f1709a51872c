import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type ToggleEvent,
} from 'react';
import { Link } from 'react-router-dom';
import { classNames } from './class-names.ts';
import styles from './menu.module.css';

interface MenuProps {
  /** Names the button for screen readers. */
  label: string;
  /** What the button shows. */
  trigger: ReactNode;
  /** Shown above the items. */
  heading?: ReactNode;
  className?: string;
  children: ReactNode;
}

const GAP = 6;

const itemsOf = (panel: HTMLElement) => [
  ...panel.querySelectorAll<HTMLElement>('[role=menuitem]:not(:disabled)'),
];

/** Under the button's right edge, or above the button where there is no room below. */
function place(panel: HTMLElement, button: DOMRect) {
  const fitsBelow = button.bottom + GAP + panel.offsetHeight <= innerHeight;
  const top = fitsBelow ? button.bottom + GAP : button.top - GAP - panel.offsetHeight;
  panel.style.top = `${Math.max(GAP, top)}px`;
  panel.style.left = `${Math.max(GAP, button.right - panel.offsetWidth)}px`;
}

/** Built on the browser's popover, which closes it on Escape or a press outside. */
export function Menu({ label, trigger, heading, className, children }: MenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  function onToggle({ newState, currentTarget }: ToggleEvent<HTMLElement>) {
    setOpen(newState === 'open');
    if (newState !== 'open' || !button.current) return;
    place(currentTarget, button.current.getBoundingClientRect());
    itemsOf(currentTarget)[0]?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    // The page's own shortcuts stay quiet while the menu has the keyboard.
    event.stopPropagation();
    if (event.key === 'Tab') return panel.current?.hidePopover();
    const items = itemsOf(event.currentTarget);
    const current = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    items.at(next % items.length)?.focus();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        className={classNames(styles.trigger, className)}
        popoverTarget={id}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
      >
        {trigger}
      </button>
      <div
        ref={panel}
        id={id}
        popover="auto"
        className={styles.panel}
        data-placed={open}
        onToggle={onToggle}
      >
        {heading && <div className={styles.heading}>{heading}</div>}
        <div
          role="menu"
          tabIndex={-1}
          aria-label={label}
          onKeyDown={onKeyDown}
          onClickCapture={() => panel.current?.hidePopover()}
        >
          {children}
        </div>
      </div>
    </>
  );
}

type MenuItemProps = { icon?: ReactNode; danger?: boolean; children: ReactNode } & (
  { to: string } | { onSelect: () => unknown; disabled?: boolean }
);

export function MenuItem({ icon, danger, children, ...action }: MenuItemProps) {
  const item = {
    role: 'menuitem',
    tabIndex: -1,
    className: classNames(styles.item, danger && styles.danger),
  };
  return 'to' in action ? (
    <Link {...item} to={action.to}>
      {icon}
      {children}
    </Link>
  ) : (
    <button {...item} type="button" disabled={action.disabled} onClick={() => action.onSelect()}>
      {icon}
      {children}
    </button>
  );
}
