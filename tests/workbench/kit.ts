export const py = (cell_id, content, fields = {}) => ({ cell_id, language: 'py', content, ...fields });

export const createPad = (client, scratch_id, cells, metadata = {}) =>
  client.call('scratch_create', { scratch_id, cells, metadata });

export const readPad = async (client, scratch_id) =>
  (await client.call('scratch_read', { scratch_id })).scratchpad;

/** Each cell as `[language, content]`. */
export const contentsOf = async (client, scratch_id) =>
  (await readPad(client, scratch_id)).cells.map(({ language, content }) => [language, content]);
