import { type ReactNode, useState } from 'react';
import { CommandMenu } from './CommandMenu';
import { menus } from './menus';

/** The menus, drawn in the page where the shell has none of its own. */
export function MenuBar(): ReactNode {
  const [open, setOpen] = useState<number>();
  const [all] = useState(menus);
  return (
    <div className="menu-bar" role="menubar">
      {all.map(({ id, label, groups }, index) => (
        <CommandMenu
          key={id}
          label={label}
          groups={groups}
          isOpen={open === index}
          onOpen={(isOpen) => setOpen(isOpen ? index : undefined)}
          bar={{
            onHover: () => open !== undefined && setOpen(index),
            onStep: (step) => setOpen((index + step + all.length) % all.length),
          }}
        />
      ))}
    </div>
  );
}
