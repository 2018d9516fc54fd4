-- The lock and the index of pipeline.toml, as one would write them.
function handle(req)
  local id = req.id
  local lock = "lock:" .. id
  if not cache.set_if_absent(lock, me, "5s") then return BUSY end
  work()
  if not write{ unique = id } then db.get("write", id) end
  cache.delete(lock)
  return SUCCESS
end
