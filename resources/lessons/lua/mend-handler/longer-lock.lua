function handle(req)
  local key = req.user .. ":" .. req.id
  if not cache.set_if_absent(key, me, "1h") then
    return BUSY
  end
  local answer = try(function()
    if db.get("orders", key) then return SUCCESS end
    charge{ key = key }
    write{ table = "orders", row = key }
    return SUCCESS
  end)
  cache.delete(key)
  return answer
end
