import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SECOND } from '../runtime/clock.js';
import { listenOn } from '../runtime/listen.js';
import { type ApiParts, createApp } from './app.js';

/** With one request at a time on each, this bounds how fast a flood is answered. */
const MAX_CONNECTIONS = 512;
const REQUEST_WITHIN = 10 * SECOND;
const FINISH_WITHIN = 1.5 * SECOND;

/** Serves the API. Answers with the function that stops it, which lets the requests in progress finish. */
export async function serveApi(address: { host: string; port: number }, parts: ApiParts): Promise<() => Promise<void>> {
  const listener = getRequestListener(createApp(parts).fetch, {
    // The adapter would otherwise replace the Request and Response that discord.js uses too.
    overrideGlobalObjects: false,
    errorHandler: () =>
      Response.json(
        { message: "The request's address or Host header can't be read.", code: 'invalid' },
        { status: 400 },
      ),
  });
  const busy = new WeakSet<Socket>();
  const timeouts = {
    requestTimeout: REQUEST_WITHIN,
    headersTimeout: REQUEST_WITHIN,
    connectionsCheckingInterval: SECOND,
  };
  const server = createServer(timeouts, (request, response) => {
    const { socket } = request;
    // Pipelining would let one connection send requests without waiting for the answers that are held back.
    if (busy.has(socket)) return void socket.destroy();
    busy.add(socket);
    response.once('finish', () => busy.delete(socket));
    void listener(request, response);
  });
  server.maxConnections = MAX_CONNECTIONS;

  await listenOn(server, address, { what: 'the API', prefix: 'API' });
  server.on('error', parts.report);
  return async () => {
    const late = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN);
    await once(server.close(), 'close');
    clearTimeout(late);
  };
}
