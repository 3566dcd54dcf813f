import { createPiece } from '@moyun/core';
import { copyDelivery, updateDelivery } from '@moyun/core/delivery';
import { expect, it, vi } from 'vitest';
import { changingSets, setsOf } from './sets';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'zh-CN' }));

it('names the first set in the language of the studio, and stores it once it is changed', () => {
  const piece = createPiece();
  expect(setsOf(piece)).toMatchObject([{ name: '交付' }]);
  expect(changingSets((named) => updateDelivery(named, 0, { seeds: [] }))(piece)).toBe(piece);
  const copied = changingSets((named) => copyDelivery(named, 0))(piece);
  expect(copied.deliveries).toMatchObject([{ name: '交付' }, { name: '交付 2' }]);
});
