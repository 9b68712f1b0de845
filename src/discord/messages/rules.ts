import { formatChips } from '../../engine/chips.js';
import { type Preset, type Rules, ruleSetOf } from '../../engine/rules.js';
import type { Terms } from '../../store/schemas/table.js';
import { counted } from './markdown.js';
import { lines, type Message, note } from './parts.js';

export function rulesName(preset: Preset, rules: Rules): string {
  const changed = Object.keys(ruleSetOf(preset, rules)).some((name) => name !== 'preset' && name !== 'pace');
  return `${preset[0]?.toUpperCase()}${preset.slice(1)}${changed ? ' with house rules' : ''}`;
}

export function switchesLine(rules: Rules): string {
  const facts = [
    counted(rules.decks, 'deck'),
    `blackjack pays ${rules.blackjackPays}`,
    `dealer ${rules.dealerHitsSoft17 ? 'hits' : 'stands on'} soft 17`,
    `double on ${rules.double === 'any' ? 'any two' : '9–11'}`,
    rules.surrender && 'surrender',
    !rules.holeCard && 'no hole card',
    rules.pace === 'together' && 'all play together',
  ];
  return facts.filter(Boolean).join(' · ');
}

export const limitsText = ({ minimum, maximum }: Pick<Terms, 'minimum' | 'maximum'>): string =>
  `${formatChips(minimum)}–${formatChips(maximum)}`;

export const termsLine = (terms: Terms): string =>
  `${rulesName(terms.preset, terms.rules)} · ${switchesLine(terms.rules)} · bets ${limitsText(terms)}`;

export function edgeLine(expectation: number | undefined): string {
  if (expectation === undefined) return 'The house edge could not be worked out just now; try `/rules` in a moment.';
  const percent = `${Math.abs(expectation * 100).toFixed(2)}%`;
  return expectation > 0
    ? `⚠️ **The players have the advantage**: with best play they gain ${percent} of each opening stake (house edge −${percent}).`
    : `**House edge ${percent}** of each opening stake, with best play.`;
}

/** Every switch, in words. */
export function rulesInFull(rules: Rules): string {
  return lines(
    `- ${counted(rules.decks, 'deck')}, shuffled anew for each round. ${rules.pace === 'together' ? 'Everyone plays at once' : 'Players take turns'}.`,
    `- The dealer draws to 17 and ${rules.dealerHitsSoft17 ? 'hits' : 'stands on'} a soft 17.`,
    rules.holeCard
      ? '- The dealer has a hole card, and peeks for blackjack under an ace or a ten.'
      : '- No hole card: a dealer blackjack comes last, and takes doubles and splits too.',
    `- **Double**: twice the stake for one last card, on ${rules.double === 'any' ? 'any two cards' : 'a hard 9, 10 or 11'}, ${rules.doubleAfterSplit ? 'also' : 'but not'} after a split.`,
    `- **Split**: a pair becomes two hands, for a second stake; ${rules.splitHands} hands at most. Split aces get one card each.`,
    rules.surrender
      ? '- **Surrender**: as your first decision, give up the hand and get half the stake back.'
      : '- No surrender.',
    '- **Insurance**: against an ace, half your stake says that the dealer has blackjack. It pays 2:1.',
    rules.evenMoney ? '- **Even money**: against an ace, your blackjack may take 1:1 at once.' : '- No even money.',
    `- A win pays 1:1 and a blackjack ${rules.blackjackPays}, never rounded. Equal totals push: the stake comes back.`,
  );
}

export function rulesMessage(terms: Terms, atTable: boolean, expectation: number | undefined): Message {
  return note(
    '### How to play',
    'Get closer to 21 than the dealer, without going over. Jacks, queens and kings count 10, and an ace 11 or 1. Blackjack is 21 in your first two cards.',
    `**Join** bets the minimum, **Bet…** up to three hands. Press **Deal** when ready; the cards come ${terms.bettingSeconds} s after the first bet at the latest. Then **Hit** for another card, or **Stand**.`,
    `### ${atTable ? 'This table' : 'New tables here'}: ${rulesName(terms.preset, terms.rules)}`,
    rulesInFull(terms.rules),
    `- Bets are ${limitsText(terms)} a hand. You have ${terms.decisionSeconds} s for a decision and ${terms.roundSeconds} s for a round; then your hands stand.`,
    '',
    edgeLine(expectation),
    '-# Chips are play money, and have no cash value. `/verify` checks a deal.',
  );
}
