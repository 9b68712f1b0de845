import type { Advisor } from '../odds/advisor.js';
import type { Clock } from '../runtime/clock.js';
import type { Tasks } from '../runtime/tasks.js';
import type { Store } from '../store/store.js';
import { Advice } from './advice.js';
import { Availability } from './availability.js';
import { Challenge } from './challenge/challenge.js';
import { Coach } from './coach/coach.js';
import { Agenda } from './due/agenda.js';
import { Chores } from './due/chores.js';
import { GameNights } from './game-night/game-nights.js';
import { History } from './history.js';
import { ImportBatches } from './ledger/import-batches.js';
import { Leaderboards } from './ledger/leaderboards.js';
import { Wallets } from './ledger/wallets.js';
import { Lobbies } from './lobby/lobbies.js';
import { Exclusions } from './moderation/exclusions.js';
import { Imports } from './moderation/imports.js';
import { Moderation } from './moderation/moderation.js';
import { clearDiscarded } from './moderation/resets.js';
import { type Outside, openOutside } from './outside/outside.js';
import { Payments } from './payments.js';
import { Endings } from './posts/endings.js';
import { Questions } from './questions.js';
import { Seasons } from './seasons/seasons.js';
import { Posts } from './tables/posts.js';
import { TableRepository } from './tables/repository.js';
import { keepBalancesShown } from './tables/shown-balances.js';
import type { Shuffler } from './tables/table-transaction.js';
import { Tables } from './tables/tables.js';
import { Tournaments } from './tournaments/tournaments.js';
import { Transactions } from './transactions.js';
import { Upkeep } from './upkeep.js';

export interface Casino {
  repository: TableRepository;
  tables: Tables;
  posts: Posts;
  endings: Endings;
  agenda: Agenda;
  chores: Chores;
  wallets: Wallets;
  moderation: Moderation;
  questions: Questions;
  leaderboards: Leaderboards;
  payments: Payments;
  outside: Outside;
  exclusions: Exclusions;
  imports: Imports;
  importBatches: ImportBatches;
  seasons: Seasons;
  gameNights: GameNights;
  lobbies: Lobbies;
  history: History;
  advice: Advice;
  coach: Coach;
  challenge: Challenge;
  tournaments: Tournaments;
  upkeep: Upkeep;
  availability: Availability;
}

export function openCasino(store: Store, clock: Clock, shuffler: Shuffler, advisor: Advisor, tasks: Tasks): Casino {
  const transactions = new Transactions(store, clock, new Availability(clock));
  const repository = new TableRepository(transactions, shuffler);
  const tables = new Tables(repository);
  const agenda = new Agenda(transactions, tasks);
  const chores = new Chores(transactions, agenda, tasks);
  const upkeep = new Upkeep(transactions, agenda, chores, tasks);
  const followUp = upkeep.followUp.bind(upkeep);
  const clocks = agenda.handleChannels('table', (place) => tables.runClocks(place));
  // A table that another process has changed is found unchanged here, and needs its timer all the same.
  repository.on('committed', (place, { view }) => clocks.set(place, view?.deadline));
  const importBatches = new ImportBatches(transactions);
  const leaderboards = new Leaderboards(transactions, importBatches);
  const exclusions = new Exclusions(transactions, repository, tables, followUp);
  chores.add('import', (server) => importBatches.finish(server).then(() => undefined));
  chores.add('tidy', async (server) => {
    await transactions.run({ server, queue: 'upkeep', reads: (keys) => [keys.resets()] }, clearDiscarded);
    await exclusions.clearLapsed(server);
    return undefined;
  });
  const parts = { transactions, repository, agenda, tables, shuffler, advisor, tasks };
  keepBalancesShown(parts);
  const tournaments = new Tournaments(parts);
  const gameNights = new GameNights(transactions, tournaments.director, followUp);
  chores.add('game-night', (server) => gameNights.keep(server));
  const endings = new Endings(transactions, agenda);
  const lobbies = new Lobbies(transactions, { agenda, chores, endings });
  upkeep.activities.push(tables, tournaments, lobbies);
  return {
    coach: new Coach(parts),
    challenge: new Challenge(parts),
    tournaments,
    repository,
    tables,
    posts: new Posts(repository),
    endings,
    lobbies,
    agenda,
    chores,
    wallets: new Wallets(transactions, importBatches),
    leaderboards,
    payments: new Payments(transactions),
    outside: openOutside(transactions, importBatches),
    exclusions,
    imports: new Imports(transactions, importBatches),
    importBatches,
    seasons: new Seasons(transactions, leaderboards, followUp),
    gameNights,
    moderation: new Moderation(transactions, repository, followUp),
    questions: new Questions(transactions, importBatches, leaderboards, followUp),
    history: new History(transactions),
    advice: new Advice(transactions, tables, advisor),
    upkeep,
    availability: transactions.availability,
  };
}
