import type { FileRequest, PageDialogs, PickerServices, Question } from '@moyun/core/bridge';
import { create } from 'zustand';

export interface FilePrompt extends PickerServices {
  readonly request: FileRequest;
  readonly answer: (choice: Awaited<ReturnType<PageDialogs['pickFile']>>) => void;
}

export interface QuestionPrompt {
  readonly question: Question;
  readonly answer: (button: number) => void;
}

/** What the host is waiting to hear from the user. */
export const usePrompts = create<{ file?: FilePrompt; question?: QuestionPrompt }>(() => ({}));

// A change on disk may bring a question while another is open.
let lastAnswer: Promise<number> = Promise.resolve(0);

/** Gives the index of the button that was pressed. */
export function askInPage(question: Question): Promise<number> {
  const ask = (): Promise<number> =>
    new Promise<number>((answer) => usePrompts.setState({ question: { question, answer } })).finally(() =>
      usePrompts.setState({ question: undefined }),
    );
  return (lastAnswer = lastAnswer.then(ask));
}

export function pageDialogs(picker: PickerServices): PageDialogs {
  return {
    pickFile: (request) =>
      new Promise<Parameters<FilePrompt['answer']>[0]>((answer) =>
        usePrompts.setState({ file: { ...picker, request, answer } }),
      ).finally(() => usePrompts.setState({ file: undefined })),
    ask: askInPage,
  };
}
