import { randomBytes } from 'node:crypto';
import { shuffledShoe } from '../engine/shuffle.js';
import type { Advisor } from '../odds/advisor.js';
import type { Clock } from '../runtime/clock.js';
import type { Tasks } from '../runtime/tasks.js';
import type { Store } from '../store/store.js';
import { Advice } from './advice.js';
import { Bookkeeper } from './bookkeeper.js';
import { Clocks } from './clocks.js';
import { History } from './history.js';
import { Moderation } from './moderation.js';
import { Presence } from './presence.js';
import { Questions } from './questions.js';
import { Pit } from './table/pit.js';
import { Posts } from './table/posts.js';
import type { Shuffler } from './table/sitting.js';
import { Tables } from './table/tables.js';
import { Upkeep } from './upkeep.js';
import { Wallets } from './wallets.js';

export const fairShuffler: Shuffler = { newSeed: () => randomBytes(32).toString('hex'), shoe: shuffledShoe };

export interface Casino {
  pit: Pit;
  tables: Tables;
  posts: Posts;
  clocks: Clocks;
  wallets: Wallets;
  moderation: Moderation;
  questions: Questions;
  history: History;
  advice: Advice;
  upkeep: Upkeep;
  presence: Presence;
}

export function openCasino(store: Store, clock: Clock, shuffler: Shuffler, advisor: Advisor, tasks: Tasks): Casino {
  const bookkeeper = new Bookkeeper(store, clock, new Presence(clock));
  const pit = new Pit(bookkeeper, shuffler);
  const tables = new Tables(pit);
  const clocks = new Clocks(bookkeeper, tables, tasks);
  const upkeep = new Upkeep(bookkeeper, tables, clocks, tasks);
  const tidy = upkeep.tidy.bind(upkeep);
  pit.on('visited', (place, view) => clocks.set(place, view?.deadline));
  return {
    pit,
    tables,
    posts: new Posts(pit),
    clocks,
    wallets: new Wallets(bookkeeper),
    moderation: new Moderation(bookkeeper, pit, tidy),
    questions: new Questions(bookkeeper, tidy),
    history: new History(bookkeeper),
    advice: new Advice(bookkeeper, tables, advisor),
    upkeep,
    presence: bookkeeper.presence,
  };
}
