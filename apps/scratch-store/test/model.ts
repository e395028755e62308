// What the pad tools should do, as plainly as it can be said: arrays in memory, and nothing of the store's.

export const LIMITS = { pads: 3, cells: 6, bytes: 400 };

class Refusal extends Error {}

function refuse(code) {
  throw new Refusal(code);
}

const preview = (text) => Array.from(text).slice(0, 80).join('');
const sorted = (values) => [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
const cellTags = (pad) => [...new Set(pad.cells.flatMap((cell) => cell.tags))];

function checkSize({ content }) {
  if (Buffer.byteLength(content) > LIMITS.bytes) refuse('CAPACITY_LIMIT_REACHED');
}

export class Model {
  /** `pads` runs from least to most recently used, and `evicted` and `trash` from newest to oldest. */
  state = { pads: [], evicted: [], trash: [], namespaces: [] };

  copy() {
    return Object.assign(new Model(), { state: structuredClone(this.state) });
  }

  /** Returns 'ok' or an error code. */
  apply([action, args]) {
    const before = structuredClone(this.state);
    try {
      this[action](args);
      return 'ok';
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.state = before;
      return error.message;
    }
  }

  /** All that a client can see. Looking reads each pad, in the order of their ids. */
  look() {
    const { pads, evicted, trash, namespaces } = this.state;
    pads.sort((a, b) => (a.id < b.id ? -1 : 1));
    return structuredClone({
      namespaces: sorted(namespaces).map((name) => [
        name,
        pads.filter((pad) => pad.namespace === name).length,
      ]),
      cellTags: sorted(pads.flatMap(cellTags)),
      evicted: evicted.map((pad) => [pad.id, pad.namespace, pad.cells.length]),
      trash: trash.map(({ id, title }) => [id, title].join()).sort(),
      pads: pads.map((pad) => ({
        ...pad,
        count: pad.cells.length,
        history: pad.history.map(({ cell, change }) =>
          cell ? [cell.cell_id, change, preview(cell.content)] : [null, change],
        ),
      })),
    });
  }

  use(id) {
    const pad = this.state.pads.find((each) => each.id === id) ?? refuse('NOT_FOUND');
    this.state.pads = [...this.state.pads.filter((each) => each !== pad), pad];
    return pad;
  }

  admit(pad) {
    const { pads, evicted, namespaces } = this.state;
    if (pads.some(({ id }) => id === pad.id)) refuse('INVALID_ID');
    pads.push(pad);
    namespaces.push(pad.namespace);
    if (pads.length > LIMITS.pads) evicted.unshift(pads.shift());
  }

  /** Takes a cell out of its pad and into history. */
  displace(pad, index, change) {
    const [cell] = pad.cells[index] ? pad.cells.splice(index, 1) : refuse('INVALID_INDEX');
    pad.history.unshift({ cell, index, change });
    return cell;
  }

  insert(pad, index, cell) {
    if (pad.cells.some(({ cell_id }) => cell_id === cell.cell_id)) refuse('INVALID_ID');
    if (pad.cells.length === LIMITS.cells) refuse('CAPACITY_LIMIT_REACHED');
    pad.cells.splice(index, 0, cell);
  }

  create({ scratch_id, metadata: { namespace, title }, cells }) {
    cells.forEach(checkSize);
    this.admit({ id: scratch_id, namespace, title, cells: structuredClone(cells), history: [] });
  }

  read({ scratch_id }) {
    this.use(scratch_id);
  }

  update({ scratch_id, metadata }, change = 'updated') {
    const pad = this.use(scratch_id);
    const { namespace, title } = pad;
    if (namespace !== metadata.namespace || title !== metadata.title)
      pad.history.unshift({ metadata: { namespace, title }, change });
    Object.assign(pad, metadata);
    this.state.namespaces.push(metadata.namespace);
  }

  delete({ scratch_id, permanent }) {
    const doomed =
      [...this.state.pads, ...this.state.evicted].find(({ id }) => id === scratch_id) ?? refuse('NOT_FOUND');
    this.remove((pad) => pad === doomed, permanent);
  }

  remove(isDoomed, permanent) {
    const { pads, evicted, trash } = this.state;
    if (!permanent) trash.unshift(...[...pads, ...evicted].filter(isDoomed));
    for (const list of ['pads', 'evicted'])
      this.state[list] = this.state[list].filter((pad) => !isDoomed(pad));
  }

  untrash({ scratch_id }) {
    const { pads, trash } = this.state;
    const pad = trash.find(({ id }) => id === scratch_id) ?? refuse('NOT_FOUND');
    trash.splice(trash.indexOf(pad), 1);
    const ids = ['', '-restored', '-restored-2', '-restored-3'].map((suffix) => scratch_id + suffix);
    this.admit({ ...pad, id: ids.find((id) => !pads.some((each) => each.id === id)) });
  }

  purge({ scratch_id }) {
    this.state.trash = this.state.trash.filter(({ id }) => id !== scratch_id);
  }

  append_cell({ scratch_id, cell }) {
    checkSize(cell);
    const pad = this.use(scratch_id);
    this.insert(pad, pad.cells.length, cell);
  }

  replace_cell({ scratch_id, index, new_index = index, cell }) {
    checkSize(cell);
    const pad = this.use(scratch_id);
    if (new_index >= pad.cells.length) refuse('INVALID_INDEX');
    this.insert(pad, new_index, { ...cell, cell_id: this.displace(pad, index, 'replaced').cell_id });
  }

  edit_cell({ scratch_id, index, old_string, new_string }) {
    const pad = this.use(scratch_id);
    const old = this.displace(pad, index, 'edited');
    if (!old.content.includes(old_string)) refuse('VALIDATION_ERROR');
    const cell = { ...old, content: old.content.replaceAll(old_string, () => new_string) };
    checkSize(cell);
    this.insert(pad, index, cell);
  }

  delete_cell({ scratch_id, index }) {
    this.displace(this.use(scratch_id), index, 'deleted');
  }

  /** `nth` counts back through the pad's history. */
  restore_cell({ scratch_id, nth }) {
    const pad = this.use(scratch_id);
    const { cell, index, metadata } = pad.history[nth] ?? refuse('NOT_FOUND');
    if (metadata) {
      const { namespace } = this.state.namespaces.includes(metadata.namespace) ? metadata : pad;
      return this.update({ scratch_id, metadata: { ...metadata, namespace } }, 'restored');
    }
    const present = pad.cells.findIndex(({ cell_id }) => cell_id === cell.cell_id);
    if (present >= 0) this.displace(pad, present, 'restored');
    this.insert(pad, present >= 0 ? present : index, cell);
  }

  restore({ scratch_id }) {
    const pad = this.state.evicted.find(({ id }) => id === scratch_id) ?? refuse('NOT_FOUND');
    this.state.evicted = this.state.evicted.filter((each) => each !== pad);
    this.admit(pad);
  }

  namespace_create({ namespace }) {
    this.state.namespaces.push(namespace);
  }

  namespace_rename({ old_namespace, new_namespace }) {
    const { pads, evicted, namespaces } = this.state;
    if (!namespaces.includes(old_namespace)) refuse('NOT_FOUND');
    if (new_namespace !== old_namespace && namespaces.includes(new_namespace)) refuse('VALIDATION_ERROR');
    for (const pad of [...pads, ...evicted])
      if (pad.namespace === old_namespace) pad.namespace = new_namespace;
    this.state.namespaces = namespaces.map((name) => (name === old_namespace ? new_namespace : name));
  }

  namespace_delete({ namespace, delete_scratchpads, permanent }) {
    if (!this.state.namespaces.includes(namespace)) return;
    if (delete_scratchpads) this.remove((pad) => pad.namespace === namespace, permanent);
    if (this.state.pads.some((pad) => pad.namespace === namespace)) refuse('VALIDATION_ERROR');
    this.state.namespaces = this.state.namespaces.filter((name) => name !== namespace);
  }
}
