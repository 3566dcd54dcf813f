import type { SheetFormat } from '@moyun/core/bridge';
import { SquarePen } from 'lucide-react';
import { type Command, defineCommands } from '../../base/commands/command';
import { edit, useDocument } from '../../base/document/documentStore';
import { useSelection } from '../../base/selection/selection';
import { inWorkspace, useWorkspace } from '../../base/workspace/workspace';
import { focusCard, openOnStage, selectedCard, stepCard } from './cards';
import { exportSheet, useSheetJob } from './exportSheet';

const hasCard = (): boolean => inWorkspace('storyboard') && selectedCard() !== undefined;

function move(step: 1 | -1): Pick<Command, 'section' | 'enabled' | 'repeats' | 'run'> {
  return {
    section: 'edit/shots',
    repeats: true,
    enabled: hasCard,
    run() {
      const card = selectedCard()!;
      if (edit((piece) => stepCard(piece, card, step))) focusCard(card);
    },
  };
}

function sheet(format: SheetFormat): Pick<Command, 'section' | 'whileTyping' | 'enabled' | 'run'> {
  return {
    section: 'file/pictures',
    whileTyping: true,
    enabled: () => !useSheetJob.getState().job,
    run: () => exportSheet(format),
  };
}

export const STORYBOARD_COMMANDS = defineCommands(
  {
    moveCardEarlier: { label: 'Move Card Earlier', keys: ['Alt+Up'], ...move(-1) },
    moveCardLater: { label: 'Move Card Later', keys: ['Alt+Down'], ...move(1) },
    openCard: {
      label: 'Open on the Stage',
      section: 'view/workspaces',
      icon: SquarePen,
      enabled: hasCard,
      run: () => openOnStage(selectedCard()!),
    },
    exportSheetPng: { label: 'Export Storyboard (PNG)…', ...sheet('png') },
    exportSheetPdf: { label: 'Export Storyboard (PDF)…', ...sheet('pdf') },
  },
  [useWorkspace, useSelection, useDocument, useSheetJob],
);
