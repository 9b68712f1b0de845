import { openFloor } from '../../support/casino.js';

/** A floor with the commands that move or replace chips. Each question is confirmed. */
export async function openBank(options = {}) {
  const floor = await openFloor(options);
  const { casino, by, done, mod } = floor;
  const members = [floor.alice, floor.bob, floor.carol];
  const gone = new Set();
  const lookUp = async (players) => members.filter((each) => players.includes(each.id) && !gone.has(each));
  casino.tournaments.director.lookUpIn = () => lookUp;

  async function confirm(caller, asking) {
    const asked = await asking;
    await done(casino.questions.confirm(by(caller), asked.id, lookUp));
    return asked;
  }
  return Object.assign(floor, {
    members,
    /** Members who have left the server. */
    gone,
    lookUp,
    balances: () => Promise.all(members.map(floor.balance)),
    pay: (from, to, chips) => done(casino.payments.pay(by(from), to, String(chips))),
    import(...rows) {
      const balances = new Map(rows.map(([{ id }, chips]) => [id, chips * 10]));
      return confirm(
        mod,
        casino.imports.ask(by(mod), async () => ({ balances })),
      );
    },
    undo: () => confirm(mod, casino.moderation.askToUndo(by(mod))),
    resetAll: () => confirm(mod, casino.moderation.askToResetAll(by(mod))),
    forget: (caller) => confirm(caller, casino.questions.askToForget(by(caller))),
    seasons: (changes, end = false) =>
      confirm(
        mod,
        casino.seasons.configure(by(mod), changes, end).then(({ asked }) => asked),
      ),
    log: async () => (await casino.moderation.log(by(mod), 1)).entries,
  });
}
