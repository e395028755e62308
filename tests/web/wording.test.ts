import { expect, test } from 'vitest';
import { errorForPeople, forPeople } from '../../apps/web/client/api/wording.ts';
import { serverTexts } from './server-texts.ts';

/** Broader than the web app's own rule, so that a name which that does not know is found here. */
const AGENTS_WORDS =
  /\b[a-z]+_[a-z]|\b[a-z]+[A-Z][a-z]+\b|\bpermanent\b|\b(?:set|with) (?:overwrite|recursive)\b|\btrue\b|\b[Cc]all\b|^[a-z.[\]\d]+: /;

/** No request of the web app reaches these: set-up, MCP's own transports and replies, and what only agents draw with. */
const OUT_OF_REACH =
  /settings|backup|serverless|gateway\/src\/(?:auth|http\/(?:counters|listen|session|sse)|mcp\/(?:replies|tool-lists|stdio|messages))|contracts\/src\/(?:replies|diagrams|arguments)|scene-ops\/src\/(?:mermaid|diagrams\/(?:create-view|read-me))|web\/server\/chat\/(?:context|toolbox)/;

/** Mistakes in a call's form, which the web app's typed calls cannot make. */
const FOR_CALLERS_ALONE =
  /^give (?:either|one of|this or|cell_id|metadata)|also in add_tags|another name for|cannot go with|lies before|less than line_start|next_cursor|^cell_id names|^required when|^must be true/;

/** Names that a person types too, in a path's template or a notebook's metadata. */
const OF_PAPERMILL = /run_uuid|language_info/;

test('no message, hint or warning that the web app can meet names a tool or an argument', () => {
  const texts = serverTexts().filter(
    ({ file, text }) =>
      text.endsWith('.') &&
      !OUT_OF_REACH.test(file) &&
      !FOR_CALLERS_ALONE.test(text) &&
      !OF_PAPERMILL.test(text),
  );
  expect(texts.filter(({ text }) => AGENTS_WORDS.test(text)).length).toBeGreaterThan(50);
  const shown = texts.map(({ file, role, text }) => {
    const isHint = role === 'other' && !/^\w+: /.test(text);
    const message = role === 'problem' ? `scratch_id: ${text}` : text;
    return { file, text: isHint ? forPeople(text) : errorForPeople({ message }) };
  });
  expect(shown.filter(({ text }) => AGENTS_WORDS.test(text))).toEqual([]);
});

test.each([
  [
    'scratch_id: there is no pad "a. scratch_read".',
    'Find it with scratch_list or scratch_search.',
    'There is no pad "a. scratch_read".',
  ],
  [
    '"my_file.csv" exists.',
    'Choose another path, or set overwrite.',
    '"my_file.csv" exists. Choose another path.',
  ],
  ['title: must not be blank.', undefined, 'The title must not be blank.'],
  ['name: Too big: expected 200 at most.', undefined, 'Check the name. Too big: expected 200 at most.'],
  ['userId: is in this team already.', undefined, 'The person is in this team already.'],
  ['No room.', 'Delete old_data.csv or read_output.csv.', 'No room. Delete old_data.csv or read_output.csv.'],
  [
    'The tool "move_work" is not offered on this connection.',
    undefined,
    'This is switched off here, or not open to you.',
  ],
])('%s is put for a person', (message, hint, expected) => {
  expect(errorForPeople({ message, hint })).toBe(expected);
});
