-- Valid scripts of every dialect, with a rule between them. The parser lacks a form in those marked so.
-----
SELECT b.name, count(*) FILTER (WHERE p.ripe) AS n FROM beds b LEFT JOIN LATERAL (SELECT * FROM plants WHERE bed = b.id LIMIT 3) p ON true GROUP BY 1 ORDER BY n DESC NULLS LAST;
-----
INSERT INTO beds (id, data) VALUES ($1, $2::jsonb) ON CONFLICT (id) DO UPDATE SET data = beds.data || excluded.data RETURNING data->>'name';
-----
CREATE OR REPLACE FUNCTION touch() RETURNS trigger AS $$ BEGIN NEW.at = now(); RETURN NEW; END; $$ LANGUAGE plpgsql;
CREATE TRIGGER t BEFORE UPDATE ON beds FOR EACH ROW EXECUTE FUNCTION touch();
-----
-- unchecked
DO $body$ BEGIN RAISE NOTICE 'it''s (open'; END $body$;
-----
CREATE INDEX CONCURRENTLY IF NOT EXISTS i ON beds USING gin (data jsonb_path_ops) WHERE deleted_at IS NULL;
-----
CREATE TABLE beds (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, tags text[] NOT NULL DEFAULT '{}', during tstzrange, EXCLUDE USING gist (during WITH &&)) PARTITION BY RANGE (id);
-----
ALTER TABLE beds ENABLE ROW LEVEL SECURITY; CREATE POLICY own ON beds USING (owner = current_user); GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader;
-----
ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO reader;
-----
-- unchecked
VACUUM (ANALYZE, VERBOSE) beds; REFRESH MATERIALIZED VIEW CONCURRENTLY totals; REINDEX TABLE beds;
-----
SELECT id FROM jobs WHERE data ? 'key' AND v <=> '[1,2]' < 0.3 FOR UPDATE SKIP LOCKED;
-----
\c garden
\timing on
SELECT * FROM beds WHERE name = :'name';
-----
COPY beds (id, name) FROM stdin;
1	O'Brien (east
\.
SELECT 1;
-----
CREATE TABLE `beds` (`id` int unsigned NOT NULL AUTO_INCREMENT, `kind` enum('a','b'), `at` timestamp DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP, PRIMARY KEY (`id`), KEY `k` (`kind`)) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
-----
# it's MySQL
INSERT IGNORE INTO beds VALUES (1, 'it\'s') ON DUPLICATE KEY UPDATE n = VALUES(n) + 1;
-----
-- unchecked
DELIMITER //
CREATE PROCEDURE grow(IN n INT) BEGIN DECLARE i INT DEFAULT 0; WHILE i < n DO SET i = i + 1; END WHILE; END //
DELIMITER ;
-----
/*!40101 SET NAMES utf8 */;
LOCK TABLES beds WRITE; UNLOCK TABLES; SHOW FULL PROCESSLIST;
-----
-- unchecked
LOAD DATA LOCAL INFILE 'a.csv' INTO TABLE beds FIELDS TERMINATED BY ',' IGNORE 1 LINES;
-----
SELECT GROUP_CONCAT(name ORDER BY id SEPARATOR ', ') FROM beds FORCE INDEX (k) WHERE at > NOW() - INTERVAL 1 DAY LIMIT 5, 10;
-----
-- unchecked
PRAGMA foreign_keys = ON; PRAGMA table_info(beds); CREATE VIRTUAL TABLE f USING fts5(body, tokenize = 'porter');
-----
CREATE TRIGGER t AFTER INSERT ON beds BEGIN UPDATE totals SET n = n + 1; END;
-----
.mode csv
INSERT OR REPLACE INTO beds VALUES (?, ?2, :name, @age, $kind);
-----
SET NOCOUNT ON
DECLARE @n INT = 5
SELECT TOP (@n) [Bed Name] FROM dbo.[Beds] WITH (NOLOCK) CROSS APPLY STRING_SPLIT(tags, ',')
GO
-----
-- unchecked
CREATE OR ALTER PROCEDURE dbo.Grow @id INT, @n INT OUTPUT AS BEGIN BEGIN TRY UPDATE Beds SET n += 1 WHERE id = @id; END TRY BEGIN CATCH THROW; END CATCH END
-----
IF OBJECT_ID('tempdb..#t') IS NOT NULL DROP TABLE #t; SELECT * INTO #t FROM Beds; EXEC sp_who;
-----
MERGE INTO Beds AS t USING New AS s ON t.id = s.id WHEN MATCHED THEN UPDATE SET n = s.n WHEN NOT MATCHED BY SOURCE THEN DELETE OUTPUT $action;
-----
SELECT * EXCEPT (a), ARRAY_AGG(STRUCT(x, y) IGNORE NULLS LIMIT 1)[SAFE_OFFSET(0)], FROM `my-project.data.beds_*`, UNNEST(items) AS item WHERE r'\d' = @pattern QUALIFY ROW_NUMBER() OVER (PARTITION BY a) = 1
-----
CREATE OR REPLACE TABLE d.t PARTITION BY DATE(at) CLUSTER BY id OPTIONS (description = """it's""") AS SELECT 1 AS id;
-----
FROM beds |> WHERE n > 1 |> AGGREGATE COUNT(*) GROUP BY kind
-----
SELECT v:name::string, f.value FROM beds AT (OFFSET => -60), LATERAL FLATTEN(input => v:items) f;
-----
-- unchecked
CREATE OR REPLACE TASK t WAREHOUSE = w SCHEDULE = '5 MINUTE' AS COPY INTO beds FROM @stage/in FILE_FORMAT = (TYPE = CSV);
-----
-- unchecked
USE WAREHOUSE w; CREATE STREAM s ON TABLE beds; ALTER WAREHOUSE w SUSPEND; UNDROP TABLE beds;
-----
-- unchecked
INSTALL httpfs; LOAD httpfs; FROM 'beds.parquet' SELECT COLUMNS('n.*'), {'a': 1}, [x * 2 FOR x IN xs] GROUP BY ALL;
-----
-- unchecked
PIVOT beds ON year USING sum(n); SUMMARIZE beds; COPY (SELECT 1) TO 'a.csv' (HEADER);
-----
WITH RECURSIVE t(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM t WHERE n < 9) SELECT sum(n) OVER (ORDER BY n ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM t
-----
SELECT * FROM beds WHERE id = %s AND name = %(name)s AND kind LIKE 'a%'
-----
SELECT * FROM beds WHERE id IN (:ids) LIMIT ? OFFSET ?
-----
SELECT * FROM ${schema}.beds WHERE id = #{id} AND day = {day}
-----
{{ config(materialized='incremental') }}
select {{ dbt_utils.star(ref('beds')) }} from {{ ref('beds') }} {% if is_incremental() %} where at > '{{ var("since") }}' {% endif %}
-----
-- unchecked
{# it's a loop #}
select {% for k in kinds %} sum({{ k }}) as {{ k }}_n {{ "," if not loop.last }} {% endfor %} from beds
-----
-- nothing yet
-----
BEGIN; SAVEPOINT a; EXPLAIN (ANALYZE, BUFFERS) SELECT 1; ROLLBACK TO a; COMMIT;
-----
-- unchecked
CREATE EXTENSION IF NOT EXISTS vector; CREATE TYPE mood AS ENUM ('a'); COMMENT ON TABLE beds IS 'x'; CREATE PUBLICATION p FOR ALL TABLES;
