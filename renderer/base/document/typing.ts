import { useEffect } from 'react';
import { create } from 'zustand';
import type { Edit } from './documentStore';

/** What entering the text that is being typed would do. It is unsaved work, though no part of the piece yet. */
export const useTyping = create<{ typed?: Edit }>(() => ({}));

/** For a field. Undefined while nothing is being typed in it. */
export function useTypedEdit(typed: Edit | undefined): void {
  useEffect(() => {
    if (!typed) return;
    useTyping.setState({ typed });
    return () => useTyping.setState({ typed: undefined });
  }, [typed]);
}
