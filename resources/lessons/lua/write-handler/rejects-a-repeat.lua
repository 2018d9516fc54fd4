function handle(req)
  local key = req.user .. ":" .. req.id
  return db.transaction(function()
    if not db.insert("requests", key, {}) then return REJECTED end
    charge{ key = key }
    write()
    outbox()
    return SUCCESS
  end)
end
