-- a .. b joins; `me` is a new id for each execution
-- write{ unique = key } is false on a duplicate key
function handle(req)
  local key = req.user .. ":" .. req.id
  if not cache.set_if_absent(key, me, "5s") then
    return REJECTED
  end
  local answer = try(function()
    if db.get("orders", key) then return SUCCESS end
    charge{ key = "pay:" .. me }
    write{ table = "orders", row = key }
    return SUCCESS
  end)
  cache.delete(key)
  return answer
end
