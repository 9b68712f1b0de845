import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const validators = new Map();
const descriptions = new Map();

function load(file) {
  const spec = JSON.parse(readFileSync(file, 'utf8'));
  // The description is stricter than Discord about ids given as numbers and permissions given as strings.
  const ajv = new Ajv2020({
    strict: false,
    coerceTypes: true,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  addFormats(ajv);
  ajv.addFormat('snowflake', /^\d+$/).addFormat('nonce', true);
  ajv.addSchema({ components: { schemas: spec.components.schemas } }, 'discord');
  const paths = new Map(Object.entries(spec.paths).map(([path, item]) => [shapeOf(path), item]));
  return { ajv, paths };
}

const shapeOf = (path) => path.replace(/\{\w+\}/g, '{}');

/** Compiles only the operations that are used, each once. */
function validatorFor(file, method, path) {
  const key = `${file} ${method} ${path}`;
  if (!validators.has(key)) {
    if (!descriptions.has(file)) descriptions.set(file, load(file));
    const { ajv, paths } = descriptions.get(file);
    const operation = paths.get(shapeOf(path))?.[method.toLowerCase()];
    const schema = operation?.requestBody?.content['application/json'].schema ?? Boolean(operation);
    validators.set(key, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"discord#/'))));
  }
  return validators.get(key);
}

/** When DISCORD_OPENAPI names Discord's API description, makes each request that breaks it one of the violations. */
export function checkOpenApi(discord, file = process.env.DISCORD_OPENAPI) {
  if (!file) return;
  discord.onRequest(({ method, template, params, body }) => {
    const path = params.message_id === '@original' ? template.replace('{message_id}', '@original') : template;
    const validate = validatorFor(file, method, path);
    // A copy, because coercion changes what it checks.
    if (validate(structuredClone(body))) return;
    const deepest = validate.errors.reduce((a, b) => (b.instancePath.length > a.instancePath.length ? b : a));
    discord.violations.push({
      kind: 'openapi',
      detail: `${method} ${path}: ${deepest.instancePath} ${deepest.message}`,
    });
  });
}
