import { z } from 'zod';
import { packageVersion } from '../runtime/package.js';
import { ROUTES, type Route } from './routes.js';
import { failure } from './schemas.js';

export const PREFIXES = ['/api/v1', '/api'];

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io });
  return described;
}

const contentOf = (schema: z.ZodType, io: 'input' | 'output'): object => ({
  'application/json': { schema: jsonSchemaOf(schema, io) },
});

function operationOf({ summary, input, answer }: Route): object {
  const parameters = (['path', 'query', 'header'] as const).flatMap((place) => {
    const { properties = {}, required = [] } = jsonSchemaOf(input[place] ?? z.object({}), 'output');
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: place,
      required: required.includes(name),
      schema,
    }));
  });
  return {
    summary,
    parameters,
    requestBody: input.body && { required: true, content: contentOf(input.body, 'input') },
    responses: {
      200: { description: 'Done.', content: contentOf(answer, 'output') },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** The OpenAPI description, made from the schemas that check the requests. */
export function describeApi(): object {
  const version = packageVersion();
  const paths: Record<string, object> = {};
  for (const route of ROUTES) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  return {
    openapi: '3.1.0',
    info: { title: 'Croupier', version, description: "A server's chips, through the balance routes of UnbelievaBoat." },
    servers: PREFIXES.map((url) => ({ url })),
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'apiKey', in: 'header', name: 'Authorization' } },
      responses: { Error: { description: 'Refused or failed.', content: contentOf(failure, 'output') } },
    },
  };
}
