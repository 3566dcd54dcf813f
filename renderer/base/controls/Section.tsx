import type { ReactNode } from 'react';

export interface SectionProps {
  readonly label: string;
  /** Buttons beside the heading. */
  readonly tools?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Section({ label, tools, className = 'section', children }: SectionProps): ReactNode {
  return (
    <section className={className} aria-label={label}>
      <header>
        <h3>{label}</h3>
        {tools}
      </header>
      {children}
    </section>
  );
}
