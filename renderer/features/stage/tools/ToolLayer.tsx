import type { ComponentType, ReactNode } from 'react';
import { type Tool, useStage } from '../stageStore';
import { BrushTool } from './BrushTool';
import { PathTool } from './PathTool';
import { SelectTool } from './SelectTool';

const LAYERS: Partial<Record<Tool, ComponentType>> = { select: SelectTool, brush: BrushTool, path: PathTool };

/** Lies over the picture, and takes the pointer for the current tool. */
export function ToolLayer(): ReactNode {
  const Layer = LAYERS[useStage(({ tool }) => tool)];
  return Layer && <Layer />;
}
