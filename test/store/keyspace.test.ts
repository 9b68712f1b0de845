import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connection.js';
import { entriesOf, fieldsOf, keysMatching } from '../../src/store/keyspace.js';
import { startRedis } from '../support/redis.js';

const NAMES = Array.from({ length: 3000 }, (_, index) => `name:${index}`);

test.each([
  {
    what: 'field of a hash',
    fill: (redis) => redis.hset('key', ...NAMES.flatMap((name) => [name, 1])),
    scan: (redis) => fieldsOf(redis, 'key'),
  },
  {
    what: 'member of a sorted set',
    fill: (redis) => redis.zadd('key', ...NAMES.flatMap((name) => [1, name])),
    scan: (redis) => entriesOf(redis, 'key', 'zset'),
  },
  {
    what: 'key',
    fill: (redis) => redis.mset(...NAMES.flatMap((name) => [name, 1])),
    scan: (redis) => keysMatching(redis, 'name:*'),
  },
])('a scan finds every $what though Redis restarts between two pages', async ({ fill, scan }) => {
  const server = await startRedis({ durable: true });
  const redis = await connect({ url: server.url, cluster: false });
  onTestFinished(async () => {
    redis.disconnect();
    await server.stop();
  });
  await fill(redis);

  const found = new Set();
  let pages = 0;
  for await (const page of scan(redis)) {
    for (const each of page) found.add([each].flat()[0]);
    if (++pages === 2) await Promise.all([new Promise((ready) => redis.once('ready', ready)), server.restart()]);
  }
  expect(pages).toBeGreaterThan(2);
  expect(found.size).toBe(NAMES.length);
});
