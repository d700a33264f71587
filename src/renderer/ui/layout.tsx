// Controls that know nothing of gates: buttons, fields, dialogs, tables and notices. This file has the parts that
// a panel is laid out with. `theme.css` has the colours and sizes.
import { ChevronRight, CircleCheck, CircleX, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Tone } from './notices.ts';

interface SectionProps {
  readonly title: string;
  /** Shown at the end of the title's row. */
  readonly aside?: ReactNode;
  readonly startsClosed?: boolean;
  readonly children: ReactNode;
}

export function Section({ title, aside, startsClosed, children }: SectionProps): ReactNode {
  return (
    <details className="section" open={!startsClosed}>
      <summary>
        <ChevronRight />
        <span className="grow">{title}</span>
        {aside}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

const TONE_ICONS: Record<Tone, LucideIcon> = {
  error: CircleX,
  warning: TriangleAlert,
  success: CircleCheck,
  info: Info,
};

export function ToneIcon({ tone }: { readonly tone: Tone }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return <Icon className="tone-icon" data-tone={tone} role="img" aria-label={tone} />;
}

export function Callout({
  tone,
  children,
}: {
  readonly tone: Tone;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="callout" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <ToneIcon tone={tone} />
      <div className="stack grow">{children}</div>
    </div>
  );
}

export function Badge({ tone, children }: { readonly tone?: Tone; readonly children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly text: string;
  /** What to do about it. */
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{text}</p>
      {children && <div className="row wrap">{children}</div>}
    </div>
  );
}

/** Names and values. An empty value is left out. */
export function Facts({ facts }: { readonly facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** A name over a line of details, for a row of a list. */
export function Names({
  name,
  detail,
}: {
  readonly name: string;
  readonly detail: readonly (string | null)[];
}): ReactNode {
  return (
    <span className="grow names">
      <span className="clip">{name}</span>
      <span className="clip hint">{detail.filter(Boolean).join(' · ')}</span>
    </span>
  );
}
