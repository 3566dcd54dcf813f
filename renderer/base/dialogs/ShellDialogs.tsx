import type { ReactElement } from 'react';
import { type QuestionPrompt, usePrompts } from '../host/prompts';
import { FilePicker } from './FilePicker';
import { Modal } from './Modal';

function QuestionDialog({ question, answer }: QuestionPrompt): ReactElement {
  const { message, detail, buttons, defaultButton = 0 } = question;
  return (
    <Modal title={message} className="shell-question" onCancel={() => answer(buttons.length - 1)}>
      <p>{detail}</p>
      <footer>
        {buttons.map((label, index) => (
          <button
            key={label}
            className={index === defaultButton ? 'shell-default' : undefined}
            data-first-focus={index === defaultButton || undefined}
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
      {question && <QuestionDialog key={question.question.message} {...question} />}
    </>
  );
}
