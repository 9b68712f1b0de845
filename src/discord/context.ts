import type { Casino } from '../casino/casino.js';
import type { Request } from '../casino/request.js';
import type { Studio } from '../picture/studio.js';
import type { Clock } from '../runtime/clock.js';
import type { Tasks } from '../runtime/tasks.js';
import type { Api } from './api.js';
import type { Painter } from './painter/painter.js';
import type { Reply } from './reply.js';

export interface Services {
  casino: Casino;
  api: Api;
  painter: Painter;
  studio: Studio;
  clock: Clock;
  tasks: Tasks;
}

/** What a command or a button is handled with. */
export interface Context extends Services {
  request: Request;
  reply: Reply;
}
