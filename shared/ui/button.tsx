import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger' | 'accent';
  size?: 'normal' | 'small';
  /** Fills the width of its container. */
  wide?: boolean;
  icon?: ReactNode;
}

function lookProps({ variant = 'primary', size, wide }: Look, className?: string) {
  return {
    className: classNames(
      styles.button,
      size === 'small' && styles.small,
      wide && styles.wide,
      className,
    ),
    'data-variant': variant,
  };
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

const ignoreClick = (event: MouseEvent) => event.preventDefault();

/** A busy button ignores presses but is not disabled, which would drop the keyboard's focus. */
export function Button({
  variant,
  size,
  wide,
  icon,
  busy = false,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      {...lookProps({ variant, size, wide }, className)}
      aria-disabled={busy || undefined}
      aria-busy={busy || undefined}
      onClick={busy ? ignoreClick : onClick}
      {...rest}
    >
      {busy ? <span className={styles.busy} /> : icon}
      {children}
    </button>
  );
}

/** `to` is a route, or a whole address such as `tel:` or `mailto:`. */
export function ButtonLink({
  variant,
  size,
  wide,
  icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return (
    <Link {...lookProps({ variant, size, wide }, className)} {...rest}>
      {icon}
      {children}
    </Link>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children' | 'wide'> & { label: string; icon: ReactNode };

export function IconButton({ label, variant = 'ghost', className, ...rest }: IconButtonProps) {
  return (
    <Button
      variant={variant}
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}
