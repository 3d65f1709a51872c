import type { Access } from '#shared/contracts/access.ts';
import type { Contract } from '#shared/contracts/contract.ts';
import { IDEMPOTENCY_HEADER, isDoneOnce } from '#shared/contracts/done-once.ts';
import { ERROR_STATUS } from '#shared/contracts/errors.ts';
import { noInput } from '#shared/contracts/schema/input.ts';
import { contracts, type Path } from '#shared/contracts/table.ts';
import { toJsonSchema, type JsonSchema } from './json-schema.ts';

const json = (schema: JsonSchema) => ({ 'application/json': { schema } });
const BINARY = { type: 'string', contentMediaType: 'application/octet-stream' };

const FAILURE = {
  type: 'object',
  required: ['success', 'code', 'data'],
  properties: {
    success: { const: false },
    code: { enum: Object.keys(ERROR_STATUS) },
    data: { type: 'object', required: ['message'], properties: { message: { type: 'string' } } },
    fields: { type: 'object', additionalProperties: { type: 'string' } },
  },
};

const SECURITY_SCHEMES = {
  member: { type: 'http', scheme: 'bearer', description: 'From /user/login or /user/create' },
  staff: { type: 'http', scheme: 'bearer', description: 'From /admin/login' },
  gateway: { type: 'apiKey', in: 'header', name: 'Authorization' },
  smsGateway: { type: 'apiKey', in: 'query', name: 'token' },
  monitor: { type: 'http', scheme: 'bearer', description: 'METRICS_TOKEN' },
};

const IDEMPOTENCY_KEY = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  description: 'A random text. For a day, the same key and input get the first answer again',
  schema: { type: 'string' },
};

function securityOf(access: Access) {
  switch (access.who) {
    case 'anyone':
      return [];
    case 'gateway':
    case 'smsGateway':
    case 'monitor':
      return [{ [access.who]: [] }];
    case 'member':
      return [{ member: access.states }];
    case 'staff':
      return [{ staff: access.orTakesMoney ? [...access.roles, 'takesMoney'] : access.roles }];
    case 'memberOrStaff':
      return [{ member: access.states ?? [] }, { staff: [] }];
  }
}

function requestOf(path: string, { method, input, upload, mayUpload, oneClickPage }: Contract) {
  const description = (input ?? noInput).describe();
  if (method === 'GET' || oneClickPage) {
    const parameters = Object.entries(description.fields).map(([name, field]) => ({
      name,
      in: path.includes(`:${name}`) ? 'path' : 'query',
      required: 'optional' in field && !field.optional,
      schema: toJsonSchema(field, 'input'),
    }));
    return { parameters };
  }
  const schema = toJsonSchema(description, 'input');
  const form = { allOf: [schema, { type: 'object', properties: { file: BINARY } }] };
  const content = {
    ...(!upload && json(schema)),
    ...((upload ?? mayUpload) && { 'multipart/form-data': { schema: form } }),
  };
  return { requestBody: { content } };
}

function answerOf({ output, bare, upload }: Contract) {
  if ('contentTypes' in output) {
    return Object.fromEntries(output.contentTypes.map((type) => [type, { schema: BINARY }]));
  }
  const data = toJsonSchema(output.describe(), 'output');
  if (bare) return json(data);
  const properties = { success: { const: true }, data, ...(upload && { response_data: data }) };
  return json({ type: 'object', required: Object.keys(properties), properties });
}

export function openApiDocument(version: string) {
  const paths = Object.entries<Contract>(contracts).map(([path, contract]) => {
    const operation = {
      summary: contract.summary,
      security: securityOf(contract.access),
      ...requestOf(path, contract),
      ...(isDoneOnce(path as Path) && { parameters: [IDEMPOTENCY_KEY] }),
      responses: {
        200: { description: 'Success', content: answerOf(contract) },
        default: { $ref: '#/components/responses/failure' },
      },
    };
    return [
      path.replace(/:(\w+)/, '{$1}'),
      { [contract.method.toLowerCase()]: operation },
    ] as const;
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Sobat', version },
    servers: [{ url: '/api' }],
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: { failure: { description: 'A refusal or a failure', content: json(FAILURE) } },
    },
  };
}
