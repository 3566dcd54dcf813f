import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ownerTag, removeLeftovers } from '../files/leftovers';

const PREFIX = 'moyun-profile-';

/** A throwaway folder for a browser or Electron. Meanwhile it clears those that killed commands left. */
export function makeProfile(): string {
  const profile = path.join(tmpdir(), PREFIX + ownerTag());
  mkdirSync(profile, { mode: 0o700 });
  void removeLeftovers(tmpdir(), PREFIX);
  return profile;
}
