import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Pooling } from '../inference/pooling.ts';
import type { ModelFile, ModelFolder } from './folder.ts';
import { ModelProblem } from './problem.ts';

/** How a model wants its text. */
export interface TextRules {
  tokenizer: Record<string, unknown>;
  tokenizerConfig: object;
  /** The most tokens in one input, special ones included. */
  window: number;
  lowerCase: boolean;
  prompts: { query: string; passage: string };
}

export interface Model {
  weights: ModelFile;
  pooling: Pooling;
  text: TextRules;
}

/** The files are there to read, but they are not a model that can be run. */
export class UnusableModel extends ModelProblem {
  constructor(fault: string) {
    super(
      `The search model ${fault}. Give --embedding-model a sentence-transformers model with an ONNX file.`,
    );
  }
}

const POOLING_NAMES = new Map<string, Pooling>([
  ['mean', 'mean'],
  ['mean_tokens', 'mean'],
  // Differs from the mean by a factor, which normalising removes.
  ['mean_sqrt_len_tokens', 'mean'],
  ['cls', 'first'],
  ['cls_token', 'first'],
  ['max', 'max'],
  ['max_tokens', 'max'],
  ['lasttoken', 'last'],
]);

/** Older position tables end here, and attention grows with the square of the length. */
const LONGEST_WINDOW = 512;

const AnyObject = z.looseObject({});
const Modules = z.array(z.object({ type: z.string(), path: z.string().regex(/^\w*$/) }));
const PoolingConfig = z.looseObject({ pooling_mode: z.string().or(z.array(z.string())).nullish() });
const TokenizerConfig = z.looseObject({ model_max_length: z.number().nullish() });
const SentenceConfig = z.object({
  max_seq_length: z.int().min(8).nullish(),
  do_lower_case: z.boolean().nullish(),
});
const PromptConfig = z.object({ prompts: z.record(z.string(), z.string().nullable()).nullish() });

async function readJson<Value>(
  folder: ModelFolder,
  name: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  const file = await folder(name);
  if (!file) return undefined;
  const text = await readFile(file.path, 'utf8');
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new UnusableModel(`has a malformed ${name}`);
  }
}

async function readPooling(folder: ModelFolder): Promise<Pooling> {
  const modules = (await readJson(folder, 'modules.json', Modules)) ?? [];
  const extra = modules.find(({ type }) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
  if (extra) throw new UnusableModel(`needs a ${extra.type.split('.').at(-1)} layer, which is not supported`);
  const path = modules.find(({ type }) => type.endsWith('.Pooling'))?.path ?? '1_Pooling';
  const config = await readJson(folder, `${path}/config.json`, PoolingConfig);
  if (!config) return 'mean';
  const flags = Object.keys(config).filter((key) => key.startsWith('pooling_mode_') && config[key] === true);
  const modes = [config.pooling_mode ?? flags.map((key) => key.replace('pooling_mode_', ''))]
    .flat()
    .join('+');
  const pooling = POOLING_NAMES.get(modes);
  if (!pooling) throw new UnusableModel(`pools by "${modes}", which is not supported`);
  return pooling;
}

async function readTextRules(folder: ModelFolder): Promise<TextRules> {
  const tokenizer = await readJson(folder, 'tokenizer.json', AnyObject);
  if (!tokenizer) throw new UnusableModel('was not found, or has no tokenizer.json');
  const tokenizerConfig = (await readJson(folder, 'tokenizer_config.json', TokenizerConfig)) ?? {};
  const sentence = await readJson(folder, 'sentence_bert_config.json', SentenceConfig);
  const { prompts } = (await readJson(folder, 'config_sentence_transformers.json', PromptConfig)) ?? {};
  return {
    tokenizer,
    tokenizerConfig,
    window: Math.min(
      sentence?.max_seq_length ?? tokenizerConfig.model_max_length ?? Infinity,
      LONGEST_WINDOW,
    ),
    lowerCase: sentence?.do_lower_case ?? false,
    prompts: { query: prompts?.query ?? '', passage: prompts?.document || prompts?.passage || '' },
  };
}

/** Reads the layout that sentence-transformers saves. The large file comes last, once the rest is usable. */
export async function readModel(folder: ModelFolder): Promise<Model> {
  const text = await readTextRules(folder);
  const pooling = await readPooling(folder);
  const weights = (await folder('onnx/model.onnx')) ?? (await folder('model.onnx'));
  if (!weights) throw new UnusableModel('has no onnx/model.onnx or model.onnx');
  return { weights, pooling, text };
}
