import type { ReactElement } from 'react';
import { FilePicker } from './FilePicker';
import { Modal } from './Modal';
import { type QuestionPrompt, usePrompts } from './prompts';

function QuestionDialog({ question: { message, detail, buttons }, answer }: QuestionPrompt): ReactElement {
  return (
    <Modal title={message} className="shell-question" onCancel={() => answer(buttons.length - 1)}>
      <p>{detail}</p>
      <footer>
        {buttons.map((label, index) => (
          <button
            key={label}
            className={index === 0 ? 'shell-default' : undefined}
            data-first-focus={index === 0 || undefined}
            onClick={() => answer(index)}
          >
            {label}
          </button>
        ))}
      </footer>
    </Modal>
  );
}

/** The browser shell's stand-ins for native dialogs. Electron's host never asks for them. */
export function ShellDialogs(): ReactElement {
  const { file, question } = usePrompts();
  return (
    <>
      {file && <FilePicker {...file} />}
      {question && <QuestionDialog {...question} />}
    </>
  );
}
