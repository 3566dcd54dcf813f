import { findGesture } from '../gestures/registry';
import type { Translate } from '../i18n/translator';
import type { Beat } from '../piece/schema';

/** Its name, or else its gesture's. */
export function beatLabel({ name, gesture }: Beat, t: Translate): string {
  return name || t(findGesture(gesture)?.label ?? gesture);
}
