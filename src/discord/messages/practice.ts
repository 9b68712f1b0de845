import { ButtonStyle } from 'discord-api-types/v10';
import type { Drill } from '../../casino/coach/drill.js';
import { PLAY_MOVES } from '../../engine/round.js';
import type { Language } from '../../language/language.js';
import type { ProgressScene } from '../../picture/coach/progress.js';
import type { Picture } from '../../picture/drawing/scene.js';
import { answerId, CHART_ID, RESUME_ID } from './coach-ids.js';
import { cardsText, totalText } from './hands.js';
import { attach, button, type Line, type Message, row, text } from './parts.js';
import { rulesName } from './rules.js';

function verdictLines(language: Language, { verdict, source, learnt }: Drill): Line[] {
  if (!verdict) {
    return [
      `### ${language.say('practice-title')}`,
      source === 'basics' && learnt === 0 && language.say('practice-welcome'),
    ];
  }
  const { question, move, best, right, reason } = verdict;
  const values = {
    move: language.say(`move-${move}`),
    best: language.say(`move-${best}`),
    cards: cardsText(question.cards),
    dealer: cardsText([question.dealer]),
  };
  if (right && move !== best) return [language.say('practice-close', values)];
  return [language.say(right ? 'practice-right' : 'practice-wrong', values), language.say(`reason-${reason}`)];
}

/** The verdict on the last hand, and the next hand. Every move looks alike, so that no button gives the answer away. */
export function practiceMessage(language: Language, drill: Drill, picture: Picture | undefined): Message {
  const { question, hand, moves, turn, source, preset, rules, learnt, streak, mastery, verdict } = drill;
  const [gallery, file] = picture ? attach(picture, 'practice', language.say('alt-practice')) : [];
  const asked = language.say(question.insurance ? 'practice-question-insurance' : 'practice-question', {
    cards: cardsText(hand.cards),
    total: totalText(language, hand),
    dealer: cardsText([question.dealer]),
  });
  const explained = PLAY_MOVES.filter((move) => moves.includes(move)).map((move) =>
    language.say(`practice-explain-${move}`),
  );
  const status = language.say('practice-status', {
    source: language.say(`practice-source-${source}`),
    rules: rulesName(language, preset, rules),
    learnt,
    cells: mastery.length,
    streak,
  });
  return {
    components: [
      text(...verdictLines(language, drill), verdict && `### ${language.say('practice-next')}`),
      ...(gallery ? [gallery] : []),
      text(asked),
      row(...moves.map((move) => button(language.say(`move-${move}`), answerId(move, turn), ButtonStyle.Primary))),
      text(source === 'basics' && `-# ${explained.join(' ')}`, `-# ${status}`),
      row(button(language.say('button-practice-chart'), CHART_ID)),
    ],
    files: file && [file],
  };
}

export function progressMessage(
  language: Language,
  { house: { preset, rules } }: Drill,
  { sections }: ProgressScene,
  picture: Picture | undefined,
): Message {
  const [gallery, file] = picture ? attach(picture, 'progress', language.say('alt-practice-chart')) : [];
  const counts = sections.map(({ kind, rows }) => {
    const cells = rows.flatMap((each) => each.cells);
    const missed = cells.filter((cell) => cell === 'missed').length;
    const learnt = cells.filter((cell) => cell !== 'unseen').length - missed;
    return language.say('practice-chart-section', {
      kind: language.say(`strategy-${kind}`),
      learnt,
      missed,
      cells: cells.length,
    });
  });
  const shown = new Set(sections.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)));
  const legend = [...shown]
    .filter((cell) => cell !== 'missed' && cell !== 'unseen')
    .map((move) =>
      language.say('practice-chart-legend', {
        letters: language.say(`cell-${move}`),
        move: language.say(`legend-${move}`),
      }),
    );
  return {
    components: [
      text(`### ${language.say('practice-chart-title', { rules: rulesName(language, preset, rules) })}`),
      ...(gallery ? [gallery] : []),
      text(
        gallery && legend.length > 0 && `-# ${legend.join(' · ')}`,
        ...counts,
        `-# ${language.say('practice-chart-note')}`,
      ),
      row(button(language.say('button-practice-back'), RESUME_ID, ButtonStyle.Primary)),
    ],
    files: file && [file],
  };
}
