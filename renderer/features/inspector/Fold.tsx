import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  readonly label: string;
  /** It opens by itself once it holds something, and is never shut under the user's hand. */
  readonly holdsSomething: boolean;
  readonly children: ReactNode;
}

/** A section that stays out of the way until it is needed. */
export function Fold({ label, holdsSomething, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(holdsSomething);
  const [held, setHeld] = useState(holdsSomething);
  if (held !== holdsSomething) {
    setHeld(holdsSomething);
    if (holdsSomething) setOpen(true);
  }
  return (
    <section className="section fold" aria-label={label}>
      <header>
        <h3>
          <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {label}
            <ChevronRight />
          </button>
        </h3>
      </header>
      {isOpen && children}
    </section>
  );
}
