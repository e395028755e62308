/**
 * KEYS: the checkpoint, its tenant's hash of kept ids and their save times, and the tenant's 100 latest ids.
 * ARGV: id, data, keep (1 or 0), lifetime in ms, the cap on kept ids, the save time, late (1 or 0).
 * Returns 0 if the cap refuses it. A late write was acknowledged already, so only a newer save stops it.
 */
export const SAVE = `
local id, data, isLate = ARGV[1], ARGV[2], ARGV[7] == '1'
local keptAt = tonumber(redis.call('HGET', KEYS[2], id))
if isLate and keptAt and (keptAt > tonumber(ARGV[6]) or ARGV[3] == '0') then return 1 end
local function list()
  redis.call('ZADD', KEYS[3], ARGV[6], id)
  redis.call('ZREMRANGEBYRANK', KEYS[3], 0, -101)
end
if ARGV[3] == '0' and not keptAt then
  list()
  redis.call('SET', KEYS[1], data, 'PX', ARGV[4])
  return 1
end
if not keptAt and not isLate and redis.call('HLEN', KEYS[2]) >= tonumber(ARGV[5]) then return 0 end
list()
redis.call('SET', KEYS[1], data)
redis.call('HSET', KEYS[2], id, ARGV[6])
return 1`;

/**
 * KEYS: the store's record. ARGV: our format, and an heir to propose, if any.
 * The first proposal of each stands. Returns both as they are now.
 */
export const AGREE = `
if not redis.call('HGET', KEYS[1], 'format') then redis.call('HSET', KEYS[1], 'format', ARGV[1]) end
if ARGV[2] then redis.call('HSETNX', KEYS[1], 'heir', ARGV[2]) end
return redis.call('HMGET', KEYS[1], 'format', 'heir')`;
