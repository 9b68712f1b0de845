import { join } from 'node:path';
import { nameOfHand } from '../../../src/casino/challenge/view.js';
import { saveBackup } from '../../../src/host/backups/backup.js';
import { BackupFile } from '../../../src/host/backups/file.js';
import { restoreBackup } from '../../../src/host/backups/restore.js';
import { Keys } from '../../../src/store/keys.js';
import { newId, openFloor } from '../../support/casino.js';
import { scratchFolder } from '../../support/scratch.js';

/** Noon UTC on a day that is yet to come, so that nothing in a backup has expired. */
export const NOON = Date.UTC(new Date().getUTCFullYear() + 1, 0, 12, 12);

/** The day's hands with their costs, as only Redis has them. */
export const storedSheet = async (db, server) => JSON.parse(await db.hget(new Keys(server).key('challenge'), 'latest'));

export async function openChallenge(options = {}) {
  const floor = await openFloor({ startsAt: NOON, ...options });
  const { casino, store, db, server, by, done, clock } = floor;
  const sheet = () => storedSheet(db, server);
  const look = (who) => casino.challenge.open(by(who));
  return Object.assign(floor, {
    sheet,
    look,
    /** Answers the next hands: `y` with the best move, `n` with the second best, and `w` with the worst. */
    async take(who, plan = 'yyyyyyyyyy') {
      let view = await look(who);
      const { hands } = await sheet();
      for (const letter of plan) {
        const hand = view.results.length;
        const [move] = hands[hand].costs.at({ y: 0, n: 1, w: -1 }[letter]);
        view = await casino.challenge.answer(by(who), { day: view.day, hand: nameOfHand(view.next) }, move);
      }
      return view;
    },
    /** Presses a button that was shown with that hand of a day's, counted from 0. */
    answer: (who, { day, hands }, hand, move = hands[hand].costs[0][0]) =>
      casino.challenge.answer(by(who), { day, hand: nameOfHand(hands[hand]) }, move),
    keepsakes: ({ player }) => casino.challenge.keepsakesOf(server, player),
    confirmed: async (who, ask) => done(casino.questions.confirm({ ...by(who), id: newId() }, (await ask(by(who))).id)),
    forget: (who) => floor.confirmed(who, (request) => casino.questions.askToForget(request)),
    async backUp() {
      const file = new BackupFile(join(scratchFolder(), 'casino.backup'));
      await saveBackup(store, file.path, { at: clock.now() });
      return file;
    },
    restore: async (file) => done(restoreBackup(casino, store, await file.check(), file.batches())),
  });
}
