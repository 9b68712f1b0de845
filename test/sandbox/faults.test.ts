import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkOpenApi } from '../support/openapi.js';
import { stage } from './stage.js';

/** Without discord.js, which would wait out the limit. */
const raw = (discord, method, path, body) =>
  fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers: { authorization: `Bot ${discord.token}` },
    body: JSON.stringify(body),
  });

test('a repeated interaction can be answered once, and a delayed one has less time', async () => {
  const { discord, client, clock, channel, alice, receive } = await stage();
  const [run, first] = await receive(alice.run(channel, 'play'));
  const [, second] = await receive(run.deliver());
  await first.reply('once');
  await expect(second.reply('twice')).rejects.toMatchObject({ code: 40060 });

  const slow = alice.run(channel, 'play', {}, { delayMs: 2500 });
  const [[late]] = await Promise.all([once(client, 'interactionCreate'), clock.advance(2500)]);
  await late.reply('just in time');
  expect([(await slow.answered).ms, discord.violations]).toEqual([2500, []]);
});

test('a fault comes before or after the effect', async () => {
  const { discord, channel, send } = await stage();
  discord.failNext('sendMessage', 50013);
  await expect(send({ content: 'x' })).rejects.toMatchObject({ code: 50013 });
  discord.failNext('sendMessage', 502, { times: 2 });
  await send({ content: 'x' });
  expect(channel.posts).toHaveLength(1);
  for (const fault of [500, 'reset']) {
    discord.failNext('sendMessage', fault, { applied: true });
    await send({ content: 'x' });
  }
  expect(channel.posts).toHaveLength(5);
  discord.failNext('getGateway', 429);
  expect((await raw(discord, 'GET', '/gateway/bot')).headers.get('retry-after')).toBe('1');
});

test("an answer that is held past the deadline is lost, but is not the bot's fault", async () => {
  const { discord, clock, channel, alice, receive } = await stage();
  const [, command] = await receive(alice.run(channel, 'play'));
  const holding = discord.holdNext('callback');
  const reply = command.reply('x');
  const release = await holding;
  await clock.advance(3000);
  release();
  await expect(reply).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual([]);
});

test('tokens can be expired early', async () => {
  const { discord, channel, alice, receive } = await stage();
  const [, command] = await receive(alice.run(channel, 'play'));
  await command.reply('x');
  discord.expireTokens();
  await expect(command.editReply('y')).rejects.toMatchObject({ code: 50027 });
});

test('the 51st request in a second is limited, but answers and token routes are exempt', async () => {
  const { discord, clock, channel, alice, receive } = await stage();
  await clock.advance(1000);
  const responses = await Promise.all(Array.from({ length: 51 }, () => raw(discord, 'GET', '/applications/@me')));
  const limited = responses.filter(({ status }) => status === 429);
  expect(await Promise.all(limited.map((it) => it.json()))).toMatchObject([{ global: true, retry_after: 1 }]);
  const [, command] = await receive(alice.run(channel, 'play'));
  await command.reply('x');
  await command.editReply('y');
  await clock.advance(1000);
  expect((await raw(discord, 'GET', '/applications/@me')).status).toBe(200);
});

test('a channel allows five edits in five seconds, and three of an old message', async () => {
  const { discord, clock, channel, send } = await stage({ rateLimits: 'all' });
  const { id } = await send({ content: 'x' });
  const edit = () => raw(discord, 'PATCH', `/channels/${channel.id}/messages/${id}`, { content: 'y' });
  const seen = [];
  for (let n = 0; n < 6; n++) seen.push(await edit());
  expect(seen.map(({ status, headers }) => `${status}:${headers.get('x-ratelimit-remaining')}`).join(' ')).toBe(
    '200:4 200:3 200:2 200:1 200:0 429:0',
  );
  await clock.advance(3_600_001);
  for (let n = 0; n < 3; n++) expect((await edit()).status).toBe(200);
  expect(await (await edit()).json()).toMatchObject({ code: 30046 });
});

test('an unknown route is recorded, and a wait that fails says what it was for', async () => {
  const { discord, channel, alice, kinds } = await stage();
  expect([(await raw(discord, 'GET', '/nowhere')).status, kinds()]).toEqual([404, ['unknown-route']]);
  alice.say(channel, 'hello');
  await expect(channel.until(() => channel.archived, 1)).rejects.toThrow(/channel\.archived.*hello/s);
});

test('a request that breaks the API description is recorded', async () => {
  const { discord, send, edit } = await stage();
  const folder = mkdtempSync(join(tmpdir(), 'croupier-openapi-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const requestBody = { content: { 'application/json': { schema: { $ref: '#/components/schemas/Short' } } } };
  const description = {
    paths: { '/channels/{channel_id}/messages': { post: { requestBody } } },
    components: { schemas: { Short: { properties: { content: { maxLength: 2 } } } } },
  };
  writeFileSync(join(folder, 'api.json'), JSON.stringify(description));
  checkOpenApi(discord, join(folder, 'api.json'));
  await send({ content: 'ok' });
  await edit(await send({ content: 'too long' }), { content: 'no' });
  expect(discord.violations.map(({ detail }) => detail)).toEqual([
    expect.stringMatching(/^POST .*content must NOT have more than 2/),
    expect.stringMatching(/^PATCH /),
  ]);
});
