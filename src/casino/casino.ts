import type { Advisor } from '../odds/advisor.js';
import type { Clock } from '../runtime/clock.js';
import type { Tasks } from '../runtime/tasks.js';
import type { Store } from '../store/store.js';
import { Advice } from './advice.js';
import { Availability } from './availability.js';
import { Coach } from './coach/coach.js';
import { History } from './history.js';
import { ImportBatches } from './ledger/import-batches.js';
import { Leaderboards } from './ledger/leaderboards.js';
import { Wallets } from './ledger/wallets.js';
import { Exclusions } from './moderation/exclusions.js';
import { Imports } from './moderation/imports.js';
import { Moderation } from './moderation/moderation.js';
import { Payments } from './payments.js';
import { Questions } from './questions.js';
import { Seasons } from './seasons/seasons.js';
import { Clocks } from './tables/clocks.js';
import { Posts } from './tables/posts.js';
import { TableRepository } from './tables/repository.js';
import type { Shuffler } from './tables/table-transaction.js';
import { Tables } from './tables/tables.js';
import { Tournaments } from './tournaments/tournaments.js';
import { Transactions } from './transactions.js';
import { Upkeep } from './upkeep.js';

export interface Casino {
  repository: TableRepository;
  tables: Tables;
  posts: Posts;
  clocks: Clocks;
  wallets: Wallets;
  moderation: Moderation;
  questions: Questions;
  leaderboards: Leaderboards;
  payments: Payments;
  exclusions: Exclusions;
  imports: Imports;
  importBatches: ImportBatches;
  seasons: Seasons;
  history: History;
  advice: Advice;
  coach: Coach;
  tournaments: Tournaments;
  upkeep: Upkeep;
  availability: Availability;
}

export function openCasino(store: Store, clock: Clock, shuffler: Shuffler, advisor: Advisor, tasks: Tasks): Casino {
  const transactions = new Transactions(store, clock, new Availability(clock));
  const repository = new TableRepository(transactions, shuffler);
  const tables = new Tables(repository);
  const clocks = new Clocks(transactions, tables, tasks);
  const upkeep = new Upkeep(transactions, tables, clocks, tasks);
  const followUp = upkeep.followUp.bind(upkeep);
  repository.on('committed', (place, { view }) => clocks.set(place, view?.deadline));
  const importBatches = new ImportBatches(transactions);
  const leaderboards = new Leaderboards(transactions, importBatches);
  const exclusions = new Exclusions(transactions, repository, tables);
  upkeep.addChore((server) => importBatches.finish(server).then(() => undefined));
  upkeep.addChore((server) => exclusions.clearLapsed(server).then(() => undefined));
  const parts = { transactions, repository, tables, shuffler, advisor, tasks };
  return {
    coach: new Coach(parts),
    tournaments: new Tournaments(parts),
    repository,
    tables,
    posts: new Posts(repository),
    clocks,
    wallets: new Wallets(transactions, importBatches),
    leaderboards,
    payments: new Payments(transactions),
    exclusions,
    imports: new Imports(transactions, importBatches),
    importBatches,
    seasons: new Seasons(transactions, leaderboards, followUp),
    moderation: new Moderation(transactions, repository, followUp),
    questions: new Questions(transactions, importBatches, leaderboards, followUp),
    history: new History(transactions),
    advice: new Advice(transactions, tables, advisor),
    upkeep,
    availability: transactions.availability,
  };
}
