import { EventEmitter } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/runtime/package.js';
import { PageServer } from '../../src/sandbox/playground/page-server.js';
import { TabSession } from '../../src/sandbox/playground/tab-session.js';
import { openRoom } from '../support/room.js';
import { startBrowser } from './fixture.js';
import { until } from './tab.mjs';

const letters = (text) => text.replace(/<t:\d+:R>|[^a-z\d]/gi, '');

/** Sizes in pixels, and where each control is, counted from the end of the message as a phone keeps it. */
function measure(article) {
  const whole = article.getBoundingClientRect();
  const controls = [...article.querySelectorAll('.button, select')].map((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const label = control.matches('select') ? 'menu' : control.textContent;
    return { label, left, right, from: whole.bottom - bottom, to: whole.bottom - top };
  });
  const dealer = [...article.querySelectorAll('strong')].find(({ textContent }) => textContent === 'Dealer');
  const start = (article.querySelector('.gallery img') ?? dealer)?.getBoundingClientRect().top ?? whole.bottom;
  return { height: whole.height, fromDealer: whole.bottom - (controls.at(-1)?.from ?? 0) - start, controls };
}

/** The playground's page on a phone, in front of a room: so cards can be stacked, and time stands still. */
export async function openPhone(options = {}, names = ['Amber', 'Jade', 'Onyx', 'Ruby', 'Pearl', 'Coral', 'Opal']) {
  const room = await openRoom({ pictures: true, locales: packagePath('locales'), ...options });
  const { discord, guild, channel } = room;
  const players = names.map((nick, index) => guild.addMember({ username: `player${index}`, nick }));
  const staffRole = guild.addRole({ name: 'Staff' });
  const demo = { guild, channels: [channel], players, staffRole, entrants: { canFill: () => false } };
  const bot = Object.assign(new EventEmitter(), { status: 'online' });
  const pageServer = new PageServer();
  await pageServer.open(0, (socket) => new TabSession(socket, { discord, demo, bot, pageServer }));
  onTestFinished(() => pageServer.close());
  const tab = await (await startBrowser())(pageServer.url, undefined, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  const { page } = tab;

  /** The message's element, once it shows what the message now says. */
  async function shown(message = room.table()) {
    const article = page.locator(`article[id$="${message.id}"]`);
    const read = (element) => {
      const copy = element.cloneNode(true);
      for (const time of copy.querySelectorAll('time')) time.remove();
      const loaded = [...element.querySelectorAll('img')].every((img) => img.complete);
      return loaded ? [...copy.querySelectorAll('.markdown')].map((each) => each.textContent).join('') : '';
    };
    await until(async () => letters(await article.evaluate(read)) === letters(message.text), message.text);
    return article;
  }

  async function measureAt(width, message) {
    await page.setViewportSize({ width, height: 844 });
    return (await shown(message)).evaluate(measure);
  }

  return { room, players, tab, page, shown, measureAt };
}
