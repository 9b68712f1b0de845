-- Reads fields of one server's hashes, all at one instant.
--
-- KEYS      the hashes
-- ARGV[1]   the fields, as JSON: [[the index of its hash in KEYS, its name], ...]
--
-- Answers the values in that order, with nil for a field that isn't there.

local values = {}
for i, cell in ipairs(cjson.decode(ARGV[1])) do
  values[i] = redis.call('HGET', KEYS[cell[1]], cell[2])
end
return values
