function handle(req)
  local key = req.user .. ":" .. req.id
  db.insert("requests", key, { item = req.item })
  if db.get("requests", key).item ~= req.item then
    return REJECTED
  end
  if not cache.set_if_absent(key, me, "24h") then return SUCCESS end
  return db.transaction(function()
    charge{ key = key }
    write()
    outbox()
    return SUCCESS
  end)
end
