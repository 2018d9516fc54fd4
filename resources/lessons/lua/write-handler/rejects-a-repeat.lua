function handle(req)
  local key = req.user .. ":" .. req.id
  if not db.insert("requests", key, {}) then return REJECTED end
  charge{ key = key }
  db.transaction(function()
    if write{ unique = key } then outbox() end
  end)
  return SUCCESS
end
