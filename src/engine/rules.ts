import { z } from 'zod';

export const MAX_SEATS = 7;
export const MAX_HANDS = 3;

/** Every switch, with the values that it takes. */
export const SWITCHES = {
  decks: [1, 2, 4, 6, 8],
  dealerHitsSoft17: [true, false],
  holeCard: [true, false],
  double: ['any', '9-11'],
  doubleAfterSplit: [true, false],
  splitHands: [2, 3, 4],
  surrender: [true, false],
  evenMoney: [true, false],
  blackjackPays: ['3:2', '6:5'],
  pace: ['in-turn', 'together'],
} as const;

export type Switch = keyof typeof SWITCHES;
export type Rules = { readonly [Name in Switch]: (typeof SWITCHES)[Name][number] };
export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

const classic: Rules = {
  decks: 6,
  dealerHitsSoft17: false,
  holeCard: true,
  double: '9-11',
  doubleAfterSplit: true,
  splitHands: 2,
  surrender: true,
  evenMoney: true,
  blackjackPays: '3:2',
  pace: 'in-turn',
};

export const PRESET_NAMES = ['classic', 'lux', 'vegas', 'european'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Record<Preset, Rules> = {
  classic,
  lux: { ...classic, double: 'any', surrender: false, evenMoney: false },
  vegas: { ...classic, dealerHitsSoft17: true, double: 'any', splitHands: 4 },
  european: { ...classic, holeCard: false, surrender: false },
};

/** A preset and the switches set apart from it: how rules are written in settings and records. */
export type RuleSet = { preset: Preset } & Partial<Rules>;

export function rulesOf({ preset, ...switches }: RuleSet): Rules {
  const set = Object.entries(switches).filter(([, value]) => value !== undefined);
  return { ...PRESETS[preset], ...Object.fromEntries(set) };
}

/** The shortest way to write these rules on that preset. */
export function ruleSetOf(preset: Preset, rules: Rules): RuleSet {
  const changed = SWITCH_NAMES.filter((name) => rules[name] !== PRESETS[preset][name]);
  return { preset, ...Object.fromEntries(changed.map((name) => [name, rules[name]])) };
}

/** Why these switches can't go together, if they can't. */
export function contradictionIn(rules: Rules): string | undefined {
  if (rules.surrender && !rules.holeCard) {
    return 'surrender needs a hole card: it is only offered once the dealer has peeked for blackjack';
  }
  if (rules.evenMoney && rules.blackjackPays === '6:5') {
    return 'even money needs blackjack to pay 3:2: at 6:5 it would be worth more than the blackjack itself';
  }
  return undefined;
}

const cut = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Rules come from untrusted files, so a wrong value is never walked or repeated at length. */
function mention(input: unknown): string {
  if (typeof input === 'string') return JSON.stringify(cut(input));
  if (typeof input !== 'object' || input === null) return String(input);
  return Array.isArray(input) ? 'a list' : 'an object';
}

const oneOf = <const Values extends readonly (string | number | boolean)[]>(name: string, values: Values) =>
  z.literal(values, { error: ({ input }) => `${name} is one of ${values.join(', ')}, not ${mention(input)}` });

const switchSchemas = Object.fromEntries(SWITCH_NAMES.map((name) => [name, oneOf(name, SWITCHES[name]).optional()]));

/** Reads a preset's name, or an object with a preset (classic if left out) and any switches. */
export const ruleSetSchema: z.ZodType<RuleSet> = z
  .preprocess(
    (input) => (typeof input === 'string' ? { preset: input } : input),
    z.strictObject(
      { preset: oneOf('the preset', PRESET_NAMES).default('classic'), ...switchSchemas },
      {
        error: (issue) =>
          issue.code === 'unrecognized_keys'
            ? `there is no switch called ${issue.keys.slice(0, 3).map(cut).join(' or ')}; the switches are ${SWITCH_NAMES.join(', ')}`
            : "rules are a preset's name, or an object with a preset and switches",
      },
    ),
  )
  .superRefine((ruleSet, context) => {
    const message = contradictionIn(rulesOf(ruleSet));
    if (message) context.addIssue({ code: 'custom', message });
  });
