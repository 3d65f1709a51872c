import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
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

/** A modal dialog, which lies above any table that scrolls, and which Escape closes. */
export function Menu({ label, trigger, heading, className, children }: MenuProps) {
  const panel = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const close = () => panel.current?.close();

  function show(button: HTMLElement) {
    if (!panel.current) return;
    panel.current.showModal();
    place(panel.current, button.getBoundingClientRect());
    itemsOf(panel.current)[0]?.focus();
    setOpen(true);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    // The page's own shortcuts stay quiet while the menu has the keyboard.
    event.stopPropagation();
    if (event.key === 'Tab') return close();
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
        type="button"
        className={classNames(styles.trigger, className)}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={(event) => show(event.currentTarget)}
      >
        {trigger}
      </button>
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- a press on the backdrop; its key is Escape */}
      <dialog
        ref={panel}
        className={styles.panel}
        aria-label={label}
        data-menu
        onClose={({ currentTarget }) => setOpen(currentTarget.open)}
        onClick={({ target, currentTarget }) => target === currentTarget && close()}
      >
        {heading && <div className={styles.heading}>{heading}</div>}
        <div
          role="menu"
          tabIndex={-1}
          aria-label={label}
          onKeyDown={onKeyDown}
          onClickCapture={close}
        >
          {children}
        </div>
      </dialog>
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
