import { createServer } from 'node:http';
import { listenOn } from '../runtime/listen.js';
import type { Metrics } from '../runtime/metrics.js';
import type { WriteObstacle } from '../store/errors.js';

export interface Health {
  gateway: boolean;
  /** A write has just succeeded. */
  redis: boolean;
  cause?: WriteObstacle;
  /** The log's line about Discord's ban on the host's address, while that lasts. */
  ban?: string;
}

export interface Monitor {
  close(): Promise<void>;
}

interface Page {
  status: number;
  contentType: string;
  text: string;
}

const MAX_CONNECTIONS = 64;

const plain = (status: number, text: string): Page => ({ status, contentType: 'text/plain', text: `${text}\n` });

export const statusOf = ({ gateway, redis, ban }: Health): 200 | 503 => (gateway && redis && !ban ? 200 : 503);

/** Serves /healthz, and /metrics if it is given any. */
export async function startMonitor(
  address: { host?: string; port: number },
  metrics: Metrics | undefined,
  health: () => Health | Promise<Health>,
): Promise<Monitor> {
  async function page(path: string | undefined): Promise<Page> {
    if (metrics && path === '/metrics') return { status: 200, ...(await metrics.report()) };
    if (path !== '/healthz') return plain(404, metrics ? 'Try /healthz or /metrics.' : 'Try /healthz.');
    const { gateway, redis, cause, ban } = await health();
    return {
      status: statusOf({ gateway, redis, ban }),
      contentType: 'application/json',
      text: JSON.stringify({ gateway, redis, cause, ban }),
    };
  }

  const server = createServer(async (request, response) => {
    const { status, contentType, text } = await page(request.url?.split('?')[0]).catch(() =>
      plain(500, 'No report could be made.'),
    );
    response.writeHead(status, { 'content-type': contentType, 'cache-control': 'no-store' }).end(text);
  });
  server.maxConnections = MAX_CONNECTIONS;

  await listenOn(server, address, { what: '/healthz', prefix: 'HTTP' });
  return {
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
