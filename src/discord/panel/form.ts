import { dialectOf, readChips } from '../../casino/amounts.js';
import type { Logged } from '../../casino/moderation/log.js';
import { Refusal } from '../../casino/refusal.js';
import type { Request } from '../../casino/request.js';
import { SETTING_CAP } from '../../casino/settings.js';
import type { Tenths } from '../../engine/chips.js';
import type { Settings } from '../../store/schemas/server.js';
import type { Context } from '../interactions/context.js';
import type { Line, Message } from '../messages/parts.js';
import type { Field, Filled } from './fields.js';

export interface Saved {
  logged?: Logged;
  /** What the moderator should know beside the change itself. */
  remarks?: Line[];
  /** Nothing is saved until this is confirmed. */
  question?: Message;
}

/** One group of settings. */
export interface Form {
  /** Discord allows five. */
  fields(context: Context, settings: Settings): Field[];
  save(context: Context, filled: Filled): Promise<Saved>;
}

/** Reads an amount for a setting. A refusal names the option or the field. */
export function amountFor(option: string, typed: string, settings: Settings, { caller }: Request): Tenths {
  try {
    return readChips(typed, SETTING_CAP, dialectOf(settings, caller));
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal('setting-amount', { option, why: { refusal: error } });
    throw error;
  }
}

/** Saves settings as an option and a form both do. */
export async function saveSettings(
  { casino, request, language }: Context,
  choose: (before: Settings) => Partial<Settings>,
): Promise<Saved> {
  let moderatorRole: string | null | undefined;
  const { logged } = await casino.moderation.changeSettings(request, 'settings', (before) => {
    const changes = choose(before);
    ({ moderatorRole } = changes);
    // The role that everyone has carries the server's own id.
    if (moderatorRole === request.server) throw new Refusal('setting-everyone-role');
    return changes.playerRole === request.server ? { ...changes, playerRole: null } : changes;
  });
  const changed = Object.keys(logged?.entry.change?.to ?? {});
  const remarks = [
    changed.some((name) => /^(minimum|maximum)$|Seconds$/.test(name)) && `-# ${language.say('settings-kept-by-round')}`,
    moderatorRole && language.say('settings-show-command'),
  ];
  return { logged, remarks };
}

/** Undefined for a field that wasn't changed, and null for one that was emptied. */
export const idOrNone = (value: string | undefined): string | null | undefined => (value === '' ? null : value);

/** Checks that a form's value is one of its choices. Only a forged submission fails this. */
export function oneOf<Value extends string>(choices: readonly Value[], value: string | undefined): Value | undefined {
  if (value !== undefined && !choices.includes(value as Value)) throw new Refusal('unknown-button');
  return value as Value | undefined;
}
