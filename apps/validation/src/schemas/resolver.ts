import { resolveIri } from '@hyperjump/uri';
import {
  findSchema,
  isJsonObject,
  type JsonObject,
  quote,
  type SharedSchema,
  schemaReferenceIn,
} from '@scratchwork/contracts';
import { problemWith } from './definition.ts';
import { type Dialect, DRAFT_07, DRAFT_2019, DRAFT_2020, dialectOf, mapSubschemas } from './dialects.ts';

/** Why a schema cannot be applied. */
export class SchemaError extends Error {
  readonly code: string;

  constructor(code: 'SCHEMA_REFERENCE_MISSING' | 'VALIDATION_SKIPPED', message: string) {
    super(message);
    this.code = code;
  }
}

/** A schema with a base URI of its own, and its parts down to the next such schema. */
export interface Resource {
  root: JsonObject;
  base: string;
  dialect: Dialect;
  anchors: Map<string, JsonObject>;
  dynamicAnchors: Map<string, JsonObject>;
  /** The resources of the same inline or shared schema, by base URI. */
  family: Map<string, Resource>;
  /** The pad that it is shared from, if that is not the cell's own. Its references start there. */
  pad: string | undefined;
}

const SHARED_BASE = 'scratchpad://schemas/';

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Resolves a URI that has no fragment. Characters that a URI cannot hold are taken as meant. */
function absolute(uri: string, base: string): string {
  const escaped = uri
    .toWellFormed()
    .replace(/%(?![\da-f]{2})|[^\w%:/?@!$&'()*+,;=.~-]/giu, encodeURIComponent);
  try {
    return resolveIri(escaped, base);
  } catch {
    return escaped;
  }
}

function splitFragment(uri: string): [address: string, fragment: string] {
  const at = uri.indexOf('#');
  return at < 0 ? [uri, ''] : [uri.slice(0, at), uri.slice(at + 1)];
}

function member(parent: unknown, step: string): unknown {
  const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? Reflect.get(parent, key)
    : undefined;
}

/**
 * Follows references among one cell's schema and shared ones. An `$id` counts first within the
 * schema that declares it, so two shared schemas may use the same one.
 */
export class Resolver {
  readonly #shared: readonly SharedSchema[];
  readonly #resources = new Map<JsonObject, Resource>();

  constructor(shared: readonly SharedSchema[]) {
    this.#shared = shared;
  }

  /** The resource that a part belongs to. A schema not met before is taken as a whole one of its own. */
  resourceOf(schema: JsonObject): Resource {
    return this.#resources.get(schema) ?? this.#admit(schema, undefined);
  }

  /** What a reference leads to, with the anchor that it named. Undefined if that is nothing here. */
  resolve(reference: string, from: Resource): { target: JsonObject | boolean; fragment: string } | undefined {
    const [resource, encoded] = this.#findResource(reference, from);
    if (!resource) return undefined;
    const fragment = decode(encoded);
    const target = /^(\/|$)/.test(fragment)
      ? this.#follow(fragment, resource)
      : resource.anchors.get(fragment);
    return target === undefined ? undefined : { target, fragment };
  }

  #findResource(reference: string, from: Resource): [Resource | undefined, fragment: string] {
    const [address, fragment] = splitFragment(reference);
    if (address === '') return [from, fragment];
    const named = this.#findShared(address, from);
    if (named) return [named, fragment];
    // A name such as "C#" may be written as it is.
    const whole = this.#findShared(reference, from);
    if (whole) return [whole, ''];
    const uri = absolute(address, from.base);
    return [from.family.get(uri) ?? this.#findShared(uri, from) ?? this.#findById(uri, from), fragment];
  }

  #sharedBy(pad: string | undefined): SharedSchema[] {
    return this.#shared.filter((entry) => entry.pad === pad);
  }

  #findShared(uri: string, from: Resource): Resource | undefined {
    const named = schemaReferenceIn(uri);
    if (!named) return undefined;
    const entries = this.#sharedBy(named.pad ?? from.pad);
    const entry = findSchema(entries, named.key) ?? findSchema(entries, decode(named.key));
    return entry && this.resourceOf(entry.schema);
  }

  /** The one shared schema whose own `$id` this is. */
  #findById(uri: string, from: Resource): Resource | undefined {
    const [entry, rival] = this.#sharedBy(from.pad).filter(
      ({ schema: { $id } }) =>
        typeof $id === 'string' && absolute(splitFragment($id)[0], SHARED_BASE) === uri,
    );
    return entry && !rival ? this.resourceOf(entry.schema) : undefined;
  }

  #follow(pointer: string, start: Resource): JsonObject | boolean | undefined {
    let resource = start;
    let value: unknown = start.root;
    for (const step of pointer.split('/').slice(1)) {
      value = member(value, step);
      resource = (isJsonObject(value) && this.#resources.get(value)) || resource;
    }
    if (!isJsonObject(value)) return typeof value === 'boolean' ? value : undefined;
    // Under an unknown keyword, such as OpenAPI's `components`, nothing has been read as a schema yet.
    if (!this.#resources.has(value)) this.#admit(value, resource);
    return value;
  }

  #admit(schema: JsonObject, parent: Resource | undefined): Resource {
    const problem = problemWith(schema, parent?.dialect);
    if (problem) throw new SchemaError('VALIDATION_SKIPPED', `The schema was not applied, since ${problem}.`);
    return this.#index(schema, parent);
  }

  #index(schema: JsonObject, parent: Resource | undefined): Resource {
    const dialect = dialectOf(schema, parent?.dialect) ?? DRAFT_2020;
    // In draft-07, a `$ref` hides the keywords beside it.
    const isHidden = dialect === DRAFT_07 && parent !== undefined && '$ref' in schema;
    const [id, idAnchor] = splitFragment(typeof schema.$id === 'string' && !isHidden ? schema.$id : '');
    let resource = parent;
    if (!resource || id !== '' || dialect !== resource.dialect) {
      const base = absolute(id, parent?.base ?? SHARED_BASE);
      const family = parent?.family ?? new Map<string, Resource>();
      const pad = parent ? parent.pad : this.#shared.find((entry) => entry.schema === schema)?.pad;
      resource = { root: schema, base, dialect, anchors: new Map(), dynamicAnchors: new Map(), family, pad };
      if (!family.has(base)) family.set(base, resource);
    }
    this.#resources.set(schema, resource);
    const { $anchor, $dynamicAnchor, $recursiveAnchor } = schema;
    for (const name of [idAnchor, $anchor, $dynamicAnchor]) {
      if (typeof name === 'string') resource.anchors.set(name, schema);
    }
    if (dialect === DRAFT_2020 && typeof $dynamicAnchor === 'string') {
      resource.dynamicAnchors.set($dynamicAnchor, schema);
    }
    if (dialect === DRAFT_2019 && $recursiveAnchor === true && resource.root === schema) {
      resource.dynamicAnchors.set('', schema);
    }
    mapSubschemas(schema, (subschema) => this.#index(subschema, resource));
    return resource;
  }
}

export function missingReference(reference: string): SchemaError {
  const advice = /^(https?|file):/.test(reference)
    ? '; nothing is fetched, so add it as a shared schema'
    : '';
  const place = schemaReferenceIn(reference)?.pad === undefined ? 'this pad' : 'a live pad of this space';
  return new SchemaError(
    'SCHEMA_REFERENCE_MISSING',
    `The reference ${quote(reference)} leads to no schema in ${place}${advice}.`,
  );
}
