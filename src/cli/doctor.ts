import { existsSync } from 'node:fs';
import { commands } from '../../commands/index.js';
import { Api } from '../discord/connection/api.js';
import { DiscordClock } from '../discord/connection/discord-clock.js';
import { type Config, doubtfulSettings, loadConfig } from '../host/config.js';
import { examineChannel } from '../host/doctor/channel.js';
import { checkClock, checkCommands, checkPortal } from '../host/doctor/discord.js';
import { fault, ok, orOk, Report, warning } from '../host/doctor/report.js';
import { examineStore } from '../host/doctor/storage.js';
import { adoptProxySettings, proxyNotice } from '../host/proxy.js';
import { redisFolder } from '../host/redis/folder.js';
import { checkLogins, fetchApplication } from '../host/startup/application.js';
import { noData } from '../host/startup/store.js';
import { diagnose } from '../host/startup/waiting.js';
import { ENGLISH } from '../language/language.js';
import { Languages } from '../language/languages.js';
import { systemClock } from '../runtime/clock.js';
import { Fatal } from '../runtime/fatal.js';
import { secretHider } from '../runtime/log.js';
import { Metrics } from '../runtime/metrics.js';
import { packageVersion } from '../runtime/package.js';
import { withStore } from './open-store.js';

const NO_TOKEN =
  "DISCORD_TOKEN is not set. Copy it from your application's Bot page at https://discord.com/developers/applications";

/** Gives the application's id, if the token is good. */
async function examineDiscord(report: Report, config: Config, channel?: string): Promise<string | undefined> {
  const api = new Api(config.apiUrl, config.token ?? '', new Metrics(), new DiscordClock(systemClock));
  try {
    const application = config.token ? await fetchApplication(api).catch(diagnose) : new Fatal(NO_TOKEN);
    if (application instanceof Fatal) {
      report.add('Token', fault(application.message));
      report.skip(['Portal', 'Commands', 'Clock', ...(channel ? ['Permissions', 'Table'] : [])], 'Discord');
      return undefined;
    }
    const { id } = application;
    const languages = new Languages();
    await report.check('Token', () => checkLogins(api, config).then(() => [ok(`Accepted, for application ${id}`)]));
    report.add('Portal', ...checkPortal(application));
    await report.check('Commands', () =>
      checkCommands({ api, application: id, guild: config.guildId }, commands, languages),
    );
    report.add('Clock', checkClock(api));
    if (channel)
      await examineChannel(report, { api, bot: application.bot?.id ?? id, channel, language: languages.get(ENGLISH) });
    return id;
  } finally {
    api.close();
  }
}

async function examineRedis(report: Report, config: Config, application: string | undefined): Promise<void> {
  const later = ['Durability', 'Disk', 'Books'];
  if (!config.redisUrl && !existsSync(redisFolder(config.dataDir))) {
    report.add(
      'Redis',
      config.production ? warning(noData(config)) : ok(`None yet. The bot will run its own in ${config.dataDir}`),
    );
    return report.skip(later, 'a first start');
  }
  try {
    await withStore((store, warnings) => examineStore(report, store, { config, application, warnings }), { config });
  } catch (error) {
    if (!(error instanceof Fatal)) throw error;
    report.add('Redis', fault(error.message));
    report.skip(later, 'Redis');
  }
}

/** Checks what the bot needs, and prints a line for each with its remedy. It registers and claims nothing. */
export async function doctor({ channel }: { channel?: string }): Promise<void> {
  if (channel !== undefined && !/^\d{17,20}$/.test(channel)) {
    throw new Fatal("--channel must be a channel's id, 17 to 20 digits (right-click the channel, Copy Channel ID).");
  }
  const version = packageVersion();
  console.log(`Croupier ${version}, Node.js ${process.version}, ${process.platform} ${process.arch}\n`);
  let hideSecrets = (line: string): string => line;
  const report = new Report((line) => console.log(hideSecrets(line)));
  let config: Config | undefined;
  await report.check('Settings', async () => {
    adoptProxySettings();
    config = loadConfig();
    hideSecrets = secretHider(config);
    return orOk(doubtfulSettings().map(warning), 'All are valid');
  });
  const notice = config && proxyNotice(config);
  if (notice) report.add('Proxy', warning(notice));
  if (config) await examineRedis(report, config, await examineDiscord(report, config, channel));
  else report.skip(['The rest'], 'valid settings');

  const { FAULT: faults, warning: warnings } = report.counts;
  console.log(`\nFaults: ${faults}. Warnings: ${warnings}.`);
  if (faults > 0) process.exitCode = 1;
}
