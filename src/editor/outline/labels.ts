import { timestamp } from '../../core/export/timestamps';
import type { Section } from '../../core/segmentation';
import { counted } from '../plain-text';

/** When a section is spoken and for how long or, in a file without times, its length in words. */
export function sizeOf({ time, endTime, words }: Section): string {
  if (time === undefined) return counted(words, 'word');
  const seconds = Math.max(0, Math.round((endTime ?? time) - time));
  return `${timestamp(time)} · ${seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`}`;
}
