import { parentPort } from 'node:worker_threads';
import { Easel } from './easel.js';
import { fastestEncoder } from './jpeg.js';
import type { Subject } from './scene.js';
import type { Reply } from './thread.js';

const easel = new Easel();
const encode = fastestEncoder();

function replyTo(subject: Subject): Reply {
  try {
    return { picture: { data: encode(easel.draw(subject)), extension: 'jpg', contentType: 'image/jpeg' } };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on('message', (subject: Subject) => parentPort?.postMessage(replyTo(subject)));
