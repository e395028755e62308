import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /**
   * Shows a spinner and ignores clicks, but keeps the focus, which `disabled` would drop.
   * A button that can be busy also ignores the second click of a double click, since a quick action is over by then.
   */
  isBusy?: boolean;
}

export function Button({
  variant,
  icon: Icon,
  isBusy,
  className = '',
  children,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button ${variant ?? ''} ${className}`}
      aria-disabled={isBusy || undefined}
      onClick={(event) =>
        isBusy || (isBusy === false && event.detail > 1) ? event.preventDefault() : onClick?.(event)
      }
      {...rest}
    >
      {isBusy ? <LoaderCircle className="spin" aria-hidden /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button variant="quiet" className="icon-only" aria-label={label} title={label} {...rest} />;
}
