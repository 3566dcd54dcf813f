import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeWindow } from './placeWindow';

const place = fc.integer({ min: -4000, max: 4000 });
const extent = fc.integer({ min: 1, max: 4000 });
const rectangle = fc.record({ x: place, y: place, width: extent, height: extent });

test('a new window is centred, and shrinks to a small screen', () => {
  const room = { x: 0, y: 30, width: 1920, height: 690 };
  expect(placeWindow({ width: 1440, height: 900 }, room)).toEqual({ x: 240, y: 30, width: 1440, height: 690 });
});

test('a remembered window ends up on the screen, and stays put once it is', () => {
  const property = fc.property(rectangle, rectangle, (wanted, room) => {
    const placed = placeWindow(wanted, room);
    expect(Math.min(placed.x - room.x, room.x + room.width - placed.x - placed.width)).toBeGreaterThanOrEqual(0);
    expect(Math.min(placed.y - room.y, room.y + room.height - placed.y - placed.height)).toBeGreaterThanOrEqual(0);
    expect(placeWindow(placed, room)).toEqual(placed);
  });
  fc.assert(property, { seed: 1 });
});
