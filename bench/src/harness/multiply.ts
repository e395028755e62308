/**
 * SQL that gives a seeded PostgreSQL `times` as many pads, as copies whose vectors are each blended with another.
 * Moving a million cells in through the product would take several times as long.
 */
export function multiplySql(times: number): string {
  const copies = `generate_series(1, ${times - 1}) as copy`;
  return `
    create temporary table slow as select indexname, indexdef from pg_indexes where indexdef ~ 'USING (gin|hnsw)';
    select 'drop index ' || indexname from slow \\gexec
    set session_replication_role = replica;
    insert into pads select space, uid + copy, new_id, namespace, tags, version, cell_count, created_at, updated_at,
      accessed_at, evicted_at, state, changed_at, changed_by, trash_bytes, stamp,
      replace(head, '"id":"' || id || '"', '"id":"' || new_id || '"'), details, readers
      from pads, ${copies}, lateral (select 'pad-' || (substr(id, 5)::int + copy * (select count(*) from pads)) as new_id) as named;
    insert into pad_cells select space, pad + copy, id, body, record from ${copies}, pad_cells;
    insert into pads_indexed select space, pad + copy, version, cells from ${copies}, pads_indexed;
    insert into pad_slices select space, key + copy, pad + copy, cell, cell_digest, text, tokens from ${copies}, pad_slices;
    create temporary table numbered as select *, row_number() over (order by key) as number from pad_chunks;
    insert into pad_chunks select a.space, a.key + copy, a.part, a.pad + copy, a.cell, a.model, a.start, a."end",
        l2_normalize(a.vector + a.vector + b.vector)
      from ${copies}, numbered a, numbered b
      where b.number = (a.number + copy) % (select count(*) from numbered) + 1;
    alter table pad_chunks set (parallel_workers = 1);
    select indexdef from slow \\gexec
    alter table pad_chunks set (parallel_workers = 0);`;
}
