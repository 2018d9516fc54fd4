function handle(req)
  local key = req.user .. ":" .. req.id
  if not cache.set_if_absent(key, me, "5s") then
    return REJECTED
  end
  local answer = try(function()
    charge{ key = key }
    write{ table = "orders", unique = key }
    return SUCCESS
  end)
  cache.delete(key)
  return answer
end
