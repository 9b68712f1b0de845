import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { DefaultRestOptions, REST } from '@discordjs/rest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../../src/discord/connection/transport.js';

const json = (response, status, body, headers = {}) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

// The same cases run on the library's transport, so that a release which asks more of a transport shows here.
describe.each([
  ['our transport', makeRequest],
  ["the library's transport", DefaultRestOptions.makeRequest],
])('%s', (_, transport) => {
  async function serve(answer, options = {}) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const rest = new REST({ api: `http://127.0.0.1:${server.address().port}`, makeRequest: transport, ...options });
    onTestFinished(() => {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
      server.close().closeAllConnections();
    });
    return { rest: rest.setToken('token'), server };
  }

  test('sends the method, query, token and body', async () => {
    const { rest } = await serve(async (request, response) => {
      const { method, url, headers } = request;
      json(response, 200, [method, url, headers.authorization, JSON.parse(await buffer(request))]);
    });
    const call = { body: { content: '♠ 21' }, query: new URLSearchParams({ wait: 'true' }) };
    expect(await rest.patch('/messages/1', call)).toEqual([
      'PATCH',
      '/v10/messages/1?wait=true',
      'Bot token',
      call.body,
    ]);
  });

  test('sends a picture byte for byte beside its message', async () => {
    const data = Buffer.from(Array.from({ length: 100_000 }, (_, at) => at % 256));
    const forms = [];
    const { rest } = await serve(async (request, response) => {
      forms.push(await new Response(await buffer(request), { headers: request.headers }).formData());
      response.writeHead(204).end();
    });
    const answer = await rest.post('/messages', { body: { content: 'Deal' }, files: [{ name: 'table.jpg', data }] });
    expect(answer.byteLength).toBe(0);
    const [form] = forms;
    expect(form.get('payload_json')).toBe('{"content":"Deal"}');
    expect(Buffer.from(await form.get('files[0]').arrayBuffer()).equals(data)).toBe(true);
  });

  test('reads an answer whose chunks split its characters', async () => {
    const { rest } = await serve((_, response) => {
      response.writeHead(200, { 'content-type': 'application/json' });
      for (const byte of Buffer.from('{"name":"블랙잭"}')) response.write(Buffer.of(byte));
      response.end();
    });
    expect(await rest.get('/name')).toEqual({ name: '블랙잭' });
  });

  test("gives Discord's refusal with its code", async () => {
    const { rest } = await serve((_, response) => json(response, 404, { code: 10008, message: 'Unknown Message' }));
    await expect(rest.get('/messages/1')).rejects.toMatchObject({ status: 404, code: 10008 });
  });

  test('gives the headers of a rate limit', async () => {
    const headers = { 'Retry-After': '30', 'X-RateLimit-Scope': 'shared' };
    const { rest } = await serve((_, response) => json(response, 429, {}, headers), {
      rejectOnRateLimit: () => true,
      offset: 0,
    });
    await expect(rest.get('/messages/1')).rejects.toMatchObject({ retryAfter: 30_000, scope: 'shared' });
  });

  test('lets the library try again after a server error, and then name it', async () => {
    let tries = 0;
    const { rest } = await serve((_, response) => json(response, 503, ++tries), { retries: 2 });
    await expect(rest.get('/messages/1')).rejects.toMatchObject({ status: 503, message: 'Service Unavailable' });
    expect(tries).toBe(3);
  });

  test('hangs up when a request is given up', async () => {
    const { rest, server } = await serve(() => {}, { retries: 0 });
    const controller = new AbortController();
    const failure = rest.get('/messages/1', { signal: controller.signal }).catch((error) => error);
    const [, response] = await once(server, 'request');
    controller.abort();
    await once(response, 'close');
    expect((await failure).name).toBe('AbortError');
  });

  test('fails with the code that the bot retries when the connection is closed unanswered', async () => {
    const { rest } = await serve((request) => request.socket.end(), { retries: 0 });
    await expect(rest.get('/messages/1')).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
  });
});
