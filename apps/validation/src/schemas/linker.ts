import type { Browser } from '@hyperjump/browser';
import { Reference } from '@hyperjump/browser/jref';
import {
  type CompiledSchema,
  compile,
  getSchema,
  type SchemaDocument,
} from '@hyperjump/json-schema/experimental';
import type { JsonObject, SharedSchema } from '@scratchwork/contracts';
import {
  affectsVerdict,
  type Dialect,
  DRAFT_07,
  DRAFT_2019,
  DRAFT_2020,
  ignoredKeywords,
  mapSubschemas,
} from './dialects.ts';
import { leadsToMetaSchema } from './engine.ts';
import { missingReference, Resolver, type Resource } from './resolver.ts';

const DYNAMIC_REFERENCE: Partial<Record<Dialect, string>> = {
  [DRAFT_2019]: '$recursiveRef',
  [DRAFT_2020]: '$dynamicRef',
};

/** What the validator sees of a resource: a made-up URI, and a flat list of the parts in use. */
interface Unit {
  uri: string;
  dialect: Dialect;
  parts: unknown[];
  /** Positions in `parts`, as JSON pointers, by dynamic anchor. */
  dynamicAnchors: Map<string, string>;
}

export interface Linked {
  compiled: CompiledSchema;
  /** The length of the JSON text of all that was compiled. */
  size: number;
  /** A message for each keyword that its dialect ignores. */
  ignored: string[];
}

function toDocument({ uri, dialect, parts, dynamicAnchors }: Unit): SchemaDocument {
  return {
    baseUri: uri,
    dialectId: dialect,
    root: parts as SchemaDocument['root'],
    anchorLocation: (fragment = '') => dynamicAnchors.get(fragment) ?? fragment,
    anchors: {},
    dynamicAnchors: Object.fromEntries([...dynamicAnchors].map(([name, at]) => [name, `${uri}#${at}`])),
  };
}

/**
 * Hands the validator a schema whose references are all resolved already. It never sees a user's URI, so it has
 * nothing to fetch, and no `$id` or `$vocabulary` can reach its registries, which all tenants share.
 */
class Linker {
  readonly #resolver: Resolver;
  readonly #units = new Map<Resource, Unit>();
  readonly #addresses = new Map<JsonObject, string>();
  readonly #unresolved = new Set<string>();
  readonly #ignored = new Set<string>();
  /** A queue, since a long chain of references would outgrow the stack. */
  readonly #unlinked: (() => void)[] = [];

  constructor(shared: readonly SharedSchema[]) {
    this.#resolver = new Resolver(shared);
  }

  async compile(schema: JsonObject): Promise<Linked> {
    const allOf = [new Reference(this.#addressOf(schema))];
    for (const link of this.#unlinked) link();
    for (const reference of this.#unresolved) {
      if (!(await leadsToMetaSchema(reference))) throw missingReference(reference);
    }
    const units = [...this.#units.values()];
    // A dynamic anchor may be reached only at run time, so each is listed here to have it compiled.
    const anchored = units.flatMap(({ uri, dynamicAnchors }) =>
      [...dynamicAnchors.values()].map((at) => `${uri}#${at}`),
    );
    const $defs = Object.fromEntries(anchored.map((address, index) => [index, new Reference(address)]));
    units.push({
      uri: 'urn:unit:entry',
      dialect: DRAFT_2020,
      parts: [{ allOf, $defs }],
      dynamicAnchors: new Map(),
    });
    const _cache = Object.fromEntries(units.map((unit) => [unit.uri, toDocument(unit)]));
    const entry = await getSchema('urn:unit:entry#/0', { _cache } as unknown as Browser);
    const size = units.reduce((sum, { parts }) => sum + JSON.stringify(parts).length, 0);
    return { compiled: await compile(entry), size, ignored: [...this.#ignored] };
  }

  #unitOf(resource: Resource): Unit {
    const known = this.#units.get(resource);
    if (known) return known;
    const unit: Unit = {
      uri: `urn:unit:${this.#units.size}`,
      dialect: resource.dialect,
      parts: [],
      dynamicAnchors: new Map(),
    };
    this.#units.set(resource, unit);
    for (const [name, schema] of resource.dynamicAnchors) {
      unit.dynamicAnchors.set(name, this.#addressOf(schema).slice(unit.uri.length + 1));
    }
    return unit;
  }

  #addressOf(schema: JsonObject): string {
    const resource = this.#resolver.resourceOf(schema);
    const { uri, parts } = this.#unitOf(resource);
    const known = this.#addresses.get(schema);
    if (known) return known;
    const index = parts.push(null) - 1;
    this.#unlinked.push(() => {
      parts[index] = this.#link(schema, resource);
    });
    this.#addresses.set(schema, `${uri}#/${index}`);
    return `${uri}#/${index}`;
  }

  #link(schema: JsonObject, resource: Resource): JsonObject {
    for (const message of ignoredKeywords(schema, resource.dialect)) this.#ignored.add(message);
    const { $ref } = schema;
    const target = typeof $ref === 'string' ? new Reference(this.#follow($ref, resource, false)) : undefined;
    if (target && resource.dialect === DRAFT_07) return { allOf: [target] };
    const relevant = Object.fromEntries(
      Object.entries(schema).filter(([keyword]) => affectsVerdict(keyword)),
    );
    const linked = mapSubschemas(relevant, (subschema) => new Reference(this.#addressOf(subschema)));
    if (target) linked.$ref = target;
    const keyword = DYNAMIC_REFERENCE[resource.dialect];
    const dynamic = keyword && schema[keyword];
    if (keyword && typeof dynamic === 'string') linked[keyword] = this.#follow(dynamic, resource, true);
    return linked;
  }

  #follow(reference: string, from: Resource, isDynamic: boolean): string {
    const found = this.#resolver.resolve(reference, from);
    if (!found) {
      this.#unresolved.add(reference);
      return reference;
    }
    const { target, fragment } = found;
    if (typeof target === 'boolean') {
      const { uri, parts } = this.#unitOf(from);
      return `${uri}#/${parts.push(target) - 1}`;
    }
    const unit = this.#unitOf(this.#resolver.resourceOf(target));
    return isDynamic && unit.dynamicAnchors.has(fragment)
      ? `${unit.uri}#${fragment}`
      : this.#addressOf(target);
  }
}

/** Throws a `SchemaError`. */
export function compileSchema(schema: JsonObject, shared: readonly SharedSchema[]): Promise<Linked> {
  return new Linker(shared).compile(schema);
}
