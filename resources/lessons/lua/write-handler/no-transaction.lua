function handle(req)
  local key = req.user .. ":" .. req.id
  db.insert("requests", key, { item = req.item })
  if db.get("requests", key).item ~= req.item then
    return REJECTED
  end
  charge{ key = key }
  if write{ unique = key } then outbox() end
  return SUCCESS
end
