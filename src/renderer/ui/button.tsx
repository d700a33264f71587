import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { attempt } from './notices.ts';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  readonly icon?: LucideIcon;
  readonly look?: 'primary' | 'quiet' | 'danger';
  /** Names a button that shows only its icon. */
  readonly label?: string;
  /** What it throws is shown to the user. */
  readonly onPress?: () => unknown;
}

export function Button({
  icon: Icon,
  look,
  label,
  onPress,
  children,
  className,
  ...rest
}: ButtonProps): ReactNode {
  const classes = ['button', children ? look : `icon ${look ?? 'quiet'}`, className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      aria-label={children ? undefined : label}
      title={label}
      onClick={onPress && (() => void attempt(onPress))}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
