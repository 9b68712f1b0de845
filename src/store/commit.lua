-- Applies all of an operation's writes, once, or none of them.
--
-- KEYS[1]   the server's snapshot: see snapshot.lua
-- KEYS[2..] a receipt for each request that this answers, and then every key that is checked or written; below, a
--           "key" is an index into KEYS
-- ARGV[1]   an id that tells this commit from a repeat of the same operation
-- ARGV[2]   how long the receipt is kept, in milliseconds
-- ARGV[3]   the checks, as JSON: [[key, field, the value that was read ('' for none)], ...]
-- ARGV[4]   the writes, as JSON: [[command, key, argument, ...], ...]
-- ARGV[5]   the values, end to end; above, a check's and an HSET's value is its first and last byte in this
-- ARGV[6]   how many receipts there are
--
-- Answers 'applied' (now, or by an earlier try of this commit), 'repeat' or 'conflict'.

local last_receipt = 1 + tonumber(ARGV[6])
for index = 2, last_receipt do
  local receipt = redis.call('GET', KEYS[index])
  if receipt then
    return receipt == ARGV[1] and 'applied' or 'repeat'
  end
end

local reader, restoring, erasing = unpack(redis.call('HMGET', KEYS[1], 'reader', 'restoring', 'erasing'))
if restoring then
  return redis.error_reply('a backup is being restored')
elseif erasing then
  return redis.error_reply('the server is being erased')
end

-- The keys that were read as hashes without an error.
local is_hash = {}

for _, check in ipairs(cjson.decode(ARGV[3])) do
  if (redis.call('HGET', KEYS[check[1]], check[2]) or '') ~= string.sub(ARGV[5], check[3], check[4]) then
    return 'conflict'
  end
  is_hash[check[1]] = true
end

local writes = cjson.decode(ARGV[4])

-- A script has no rollback, so whatever could fail halfway is made to fail here: reading a key as the wrong type does.
for _, write in ipairs(writes) do
  local command, index, field = write[1], write[2], write[3]
  local key = KEYS[index]
  if command == 'HINCRBY' then
    local value = redis.call('HGET', key, field)
    -- Up to 18 characters, it can't overflow.
    local sound = not value or value == '0' or (#value <= 18 and string.find(value, '^%-?[1-9]%d*$'))
    assert(sound, 'not a number that can be added to: ' .. field)
  elseif (command == 'HSET' or command == 'HDEL') and not is_hash[index] then
    redis.call('HLEN', key)
    is_hash[index] = true
  elseif command == 'ZADD' or command == 'ZREM' then
    redis.call('ZCARD', key)
  end
  write[2] = key
  if command == 'HSET' then
    write[4], write[5] = string.sub(ARGV[5], write[4], write[5]), nil
  end
end

-- Keeps a field as it is now, unless it is kept already: as "type expiry value", or '' if there is none.
local function keep(key, kind, field)
  local value = redis.call(kind == 'hash' and 'HGET' or 'ZSCORE', key, field)
  local kept = value and string.format('%s %.0f ', kind, redis.call('PEXPIRETIME', key)) .. value or ''
  redis.call('HSETNX', KEYS[1], key .. '\n' .. field, kept)
end

local function keep_for_reader(command, key, first, second)
  local kind = string.sub(command, 1, 1) == 'H' and 'hash' or 'zset'
  local fields = { command == 'ZADD' and second or first }
  if command == 'PEXPIRE' then
    return
  elseif command == 'ZREMRANGEBYRANK' then
    fields = redis.call('ZRANGE', key, first, second)
  elseif command == 'UNLINK' then
    kind = redis.call('TYPE', key).ok
    if kind ~= 'hash' and kind ~= 'zset' then
      return
    elseif redis.call(kind == 'hash' and 'HLEN' or 'ZCARD', key) > 1000 then
      -- Copying this would hold everyone up, so the reader begins again.
      return redis.call('HSET', KEYS[1], 'spoiled', 1)
    end
    fields = kind == 'hash' and redis.call('HKEYS', key) or redis.call('ZRANGE', key, 0, -1)
  end
  for _, field in ipairs(fields) do
    keep(key, kind, field)
  end
end

-- The receipts go first, because a Redis that is out of memory refuses only a script's first write.
for index = 2, last_receipt do
  redis.call('SET', KEYS[index], ARGV[1], 'PX', ARGV[2])
end
for _, write in ipairs(writes) do
  if reader then
    keep_for_reader(unpack(write))
  end
  redis.call(unpack(write))
end
return 'applied'
