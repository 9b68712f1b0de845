import type { APIInteraction } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { upTo } from '../../runtime/cache-size.js';
import type { PrivateRoute } from './private-message.js';

/** A private answer, and until when its token can delete it. */
export interface Deletable {
  route: PrivateRoute;
  until: number;
}

/** What is kept of a member's private answers and forms in one channel. Losing it does no harm. */
export interface PrivateState {
  /** The private answer that the next one replaces. */
  answer?: Deletable;
  /** The latest page of practice or the challenge. No answer replaces it, but it gives way to a real hand. */
  lesson?: Deletable;
  /** The look-up of an answer that the process before this one gave. It is made once. */
  recalled?: Promise<void>;
  /** What was typed into a form that was refused, by field. */
  draft?: Record<string, string>;
}

export class PrivateStates {
  readonly #states = new LRUCache<string, PrivateState>(upTo(10_000));

  find(interaction: APIInteraction): PrivateState | undefined {
    return this.peek(interaction.channel?.id, interaction.member?.user.id);
  }

  /** Like `find`, for a member who hasn't just pressed. */
  peek(channel: string | undefined, player: string | undefined): PrivateState | undefined {
    return this.#states.get(keyOf(channel, player));
  }

  /** To be changed in place. */
  edit(interaction: APIInteraction): PrivateState {
    return this.of(interaction.channel?.id, interaction.member?.user.id);
  }

  /** Like `edit`, for a member who hasn't just pressed. */
  of(channel: string | undefined, player: string | undefined): PrivateState {
    const key = keyOf(channel, player);
    const state = this.#states.get(key) ?? {};
    this.#states.set(key, state);
    return state;
  }
}

/** Forgets the answers that stand between a member and the game, and gives them to be deleted. */
export function takeAnswers(state: PrivateState): Deletable[] {
  const taken = [state.answer, state.lesson].filter((each) => each !== undefined);
  Object.assign(state, { answer: undefined, lesson: undefined });
  return taken;
}

const keyOf = (channel: string | undefined, player: string | undefined): string => `${channel}/${player}`;
