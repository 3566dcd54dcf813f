import type { ReactNode } from 'react';
import { Inspector } from '../inspector/Inspector';
import { Library } from '../library/Library';
import { NoticeStack } from '../notices/NoticeStack';
import { ShellDialogs } from '../shell/ShellDialogs';
import { Stage } from '../stage/Stage';
import { Storyboard } from '../storyboard/Storyboard';
import { Timeline } from '../timeline/Timeline';
import './app.css';
import { useShell } from './host';
import { TitleBar } from './TitleBar';
import { useWorkspace } from './workspace';

export function App(): ReactNode {
  const hasStarted = useShell(({ shell }) => shell !== undefined);
  const { workspace } = useWorkspace();
  return (
    <div className="app">
      {hasStarted && (
        <>
          <TitleBar />
          {workspace === 'storyboard' ? (
            <Storyboard />
          ) : (
            <>
              <Library />
              <Stage />
              <Inspector />
              <Timeline />
            </>
          )}
        </>
      )}
      <NoticeStack />
      <ShellDialogs />
    </div>
  );
}
