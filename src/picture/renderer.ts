import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type Catalogue, ENGLISH, type Language } from '../language/language.js';
import { Languages } from '../language/languages.js';
import { drawCoach } from './coach/draw.js';
import { setReader } from './drawing/fonts.js';
import { drawable } from './drawing/names.js';
import type { Blank, Pen } from './drawing/pen.js';
import { shownRoundOf, type TableScene } from './drawing/scene.js';
import { Sprites } from './drawing/sprites.js';
import { drawStandings } from './standings/draw.js';
import { drawStrategy, strategySizeOf } from './strategy.js';
import type { Subject } from './subject.js';
import { bettingShapeOf, drawBetting } from './table/betting.js';
import { layOut } from './table/layout.js';
import { drawRound } from './table/round.js';
import { SCALE, type TableShape, WIDTH } from './table/table-shape.js';
import { drawTournament } from './tournament/draw.js';

/** Draws one subject after another on the same canvas. */
export class Renderer {
  readonly #sprites = new Sprites();
  /** Twice this size would save a millisecond on a shared table's picture, but a host of 256 MB can't spare it. */
  readonly #tableSprites = new Sprites(SCALE, 8);
  readonly #canvas = createCanvas(1, 1);
  #languages = new Languages();
  readonly #english = this.#languages.get(ENGLISH);

  /** The canvas holds the picture until the next call. */
  draw(subject: Subject): Canvas {
    const language = this.#languageOf(subject.catalogue);
    setReader(language.locale);
    const blank: Blank = (size) => this.#blank(size);
    const sprites = this.#sprites;
    if (subject.kind === 'table') this.#drawTable(language, subject.scene);
    else if (subject.kind === 'tournament') drawTournament(blank, sprites, language, subject.scene);
    else if (subject.kind === 'coach') drawCoach(blank, sprites, language, subject.scene);
    else if (subject.kind === 'standings') drawStandings(blank, sprites, language, subject.scene);
    else drawStrategy(blank(strategySizeOf(subject.chart)), language, subject.chart, subject.title, subject.subtitle);
    return this.#canvas;
  }

  #languageOf(catalogue: Catalogue | undefined): Language {
    if (!catalogue) return this.#english;
    if (this.#languages.folder !== catalogue.folder) this.#languages = new Languages(catalogue.folder);
    // A server names its chips as freely as a member names themself.
    return this.#languages.of({ ...catalogue, currency: catalogue.currency && drawable(catalogue.currency) });
  }

  #drawTable(language: Language, scene: TableScene): void {
    const round = shownRoundOf(scene);
    const blank = ({ height }: TableShape): Pen => this.#blank({ width: WIDTH, height }, SCALE);
    if (round) {
      const layout = layOut(round);
      drawRound(blank(layout), this.#tableSprites, language, scene, round, layout);
    } else {
      drawBetting(blank(bettingShapeOf(scene)), this.#tableSprites, language, scene);
    }
  }

  #blank(size: { width: number; height: number }, scale = 1): Pen {
    const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    const pen = this.#canvas.getContext('2d');
    pen.reset();
    pen.scale(scale, scale);
    return pen;
  }
}
