-- Reads a server's books at one instant. Unlike MULTI, this works on a Redis 7.0 that is out of memory.
--
-- KEYS[1]   the sorted set of deadlines
-- KEYS[2..] hashes
--
-- Answers, for each key, its names and values in one flat list, or the error's text if it has the wrong type.

local answers = {}
for i, key in ipairs(KEYS) do
  local reply = i == 1 and redis.pcall('ZRANGE', key, 0, -1, 'WITHSCORES') or redis.pcall('HGETALL', key)
  answers[i] = reply.err or reply
end
return answers
