import { checkRedis, hasData, raiseFormat } from '../../store/checks.js';
import { type Address, connect } from '../../store/connection.js';
import { explainRefusal } from '../../store/errors.js';
import { claimRedis } from '../../store/owner.js';
import { checkNoRestoreUnfinished } from '../../store/restore.js';
import { Store } from '../../store/store.js';
import { keepDailyBackups } from '../backups/daily.js';
import type { Config } from '../config.js';
import { type LocalRedis, startLocalRedis } from '../redis/server.js';
import { type Startup, waitFor } from './waiting.js';

export interface OpenStore {
  store: Store;
  ownRedis: LocalRedis | undefined;
}

export const noData = ({ redisUrl, dataDir }: Config): string =>
  `THERE IS NO DATA in ${redisUrl ? 'the Redis that REDIS_URL names' : dataDir}. That is right for a new casino. ` +
  `Otherwise the chips are elsewhere or lost: check ${redisUrl ? 'REDIS_URL, and that Redis saves to' : 'that DATA_DIR is on'} ` +
  'a volume that outlives a redeploy, and run croupier restore';

/** Reaches Redis, and makes sure that it is this application's before anything in it is touched. */
export async function openStore(config: Config, application: string, startup: Startup): Promise<OpenStore> {
  const { log, clock, onStop } = startup;
  const { redisUrl: url = '', redisCluster: cluster, takeOverFrom } = config;
  const ownRedis = url ? undefined : await startLocalRedis(config.dataDir, log);
  onStop(() => ownRedis?.stop());
  const address: Address = ownRedis ?? { url, cluster };
  const redis = await waitFor('Redis', () => connect(address), startup);
  const store = new Store(redis);
  onStop(() => store.close());

  for (const warning of await waitFor('Redis', () => checkRedis(redis), startup)) log.warn(warning);
  await checkNoRestoreUnfinished(store);
  if ((await waitFor('Redis', () => claimRedis(redis, application, takeOverFrom), startup)) === 'taken-over') {
    log.warn(`Took over the data of application ${takeOverFrom}. TAKE_OVER_FROM can be unset now`);
  }
  if (config.production && !(await hasData(redis))) log.warn(noData(config));
  await raiseFormat(redis).catch((error: unknown) => log.warn(`A write was refused. ${explainRefusal(error)}`));
  store.onConnection((connected) => (connected ? log.info('Redis is back') : log.warn('Redis is away')));
  if (ownRedis) onStop(keepDailyBackups({ store, dataDir: config.dataDir, clock, log }));
  return { store, ownRedis };
}
