-- Applies all of an operation's writes, once, or none of them.
--
-- KEYS[1]   the operation's receipt
-- KEYS[2..] every other key that is checked or written; below, a "key" is an index into KEYS
-- ARGV[1]   a mark that tells this commit from a repeat of the same operation
-- ARGV[2]   how long the receipt is kept, in milliseconds
-- ARGV[3]   the number of checks
-- then, for each check:  key, field, the value that was read ('' for none)
-- then, for each write:  command, key, the number of arguments, the arguments
--
-- Answers 'applied' (now, or by an earlier try of this commit), 'repeat' or 'conflict'.

local receipt = redis.call('GET', KEYS[1])
if receipt then
  return receipt == ARGV[1] and 'applied' or 'repeat'
end

local writes = 4 + 3 * tonumber(ARGV[3])
for i = 4, writes - 1, 3 do
  if (redis.call('HGET', KEYS[tonumber(ARGV[i])], ARGV[i + 1]) or '') ~= ARGV[i + 2] then
    return 'conflict'
  end
end

local function each_write(visit)
  local i = writes
  while i <= #ARGV do
    local last = i + 2 + tonumber(ARGV[i + 2])
    visit(ARGV[i], KEYS[tonumber(ARGV[i + 1])], unpack(ARGV, i + 3, last))
    i = last + 1
  end
end

-- A script has no rollback, so whatever could fail halfway is made to fail here: reading a key as the wrong type does.
each_write(function(command, key, field)
  if command == 'HINCRBY' then
    local value = redis.call('HGET', key, field)
    -- Up to 18 characters, it can't overflow.
    local sound = not value or value == '0' or (#value <= 18 and string.find(value, '^%-?[1-9]%d*$'))
    assert(sound, 'not a number that can be added to: ' .. field)
  elseif command == 'HSET' or command == 'HDEL' then
    redis.call('HLEN', key)
  elseif command == 'ZADD' or command == 'ZREM' then
    redis.call('ZCARD', key)
  end
end)

-- The receipt goes first, because a Redis that is out of memory refuses only a script's first write.
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
each_write(redis.call)
return 'applied'
