import { once } from 'node:events';
import type { Server } from 'node:net';
import { Fatal } from './fatal.js';

/** Opens a server's port, or says which setting to change: `prefix` is that of its `_HOST` and `_PORT` variables. */
export async function listenOn(
  server: Server,
  { host, port }: { host?: string; port: number },
  { what, prefix }: { what: string; prefix: string },
): Promise<void> {
  await once(server.listen(port, host), 'listening').catch(({ code = '' }: NodeJS.ErrnoException) => {
    const advice =
      {
        EADDRINUSE: `the port is taken. Set ${prefix}_PORT to another`,
        EACCES: `this user may not open the port. Set ${prefix}_PORT to one above 1023`,
      }[code] ?? `${code}. Check that ${prefix}_HOST is an address of this machine`;
    throw new Fatal(`Can't serve ${what} on ${host ?? ''}:${port}: ${advice}.`);
  });
}
