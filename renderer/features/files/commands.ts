import { Redo2, Undo2 } from 'lucide-react';
import { defineCommands } from '../../base/commands/command';
import { hasPiece, redo, undo, useDocument } from '../../base/document/documentStore';
import { closeWindow, newDocument, openDocument, saveDocument } from './files';

export const DOCUMENT_COMMANDS = defineCommands(
  {
    new: { label: 'New', section: 'file/open', keys: ['Mod+N'], whileTyping: true, run: () => newDocument() },
    open: { label: 'Open…', section: 'file/open', keys: ['Mod+O'], whileTyping: true, run: () => openDocument() },
    save: {
      label: 'Save',
      section: 'file/save',
      keys: ['Mod+S'],
      whileTyping: true,
      enabled: hasPiece,
      run: () => saveDocument(),
    },
    saveAs: {
      label: 'Save As…',
      section: 'file/save',
      keys: ['Mod+Shift+S'],
      whileTyping: true,
      enabled: hasPiece,
      run: () => saveDocument(true),
    },
    close: { label: 'Close', section: 'file/close', keys: ['Mod+W'], whileTyping: true, run: closeWindow },
    undo: {
      label: 'Undo',
      section: 'edit/history',
      icon: Undo2,
      keys: ['Mod+Z'],
      repeats: true,
      enabled: () => useDocument.getState().past.length > 0,
      run: undo,
    },
    redo: {
      label: 'Redo',
      section: 'edit/history',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      enabled: () => useDocument.getState().future.length > 0,
      run: redo,
    },
  },
  [useDocument],
);
